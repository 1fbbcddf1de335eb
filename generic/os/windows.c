/* The system calls for files that are particular to Windows. */
#include "os/windows.h"

#include <aclapi.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/compiler.h"

bool windows_fail(void)
{
    static const struct {
        DWORD error;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_NO_UNICODE_TRANSLATION, ENOENT},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_BAD_FORMAT, ENOEXEC},
        {ERROR_EXE_MACHINE_TYPE_MISMATCH, ENOEXEC},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    const DWORD error = GetLastError();
    int cause = EIO;
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        cause = causes[i].error == error ? causes[i].cause : cause;
    }
    errno = cause;
    return false;
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
}

long system_core_count(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (long)info.dwNumberOfProcessors;
}

void system_describe_error(int cause, char *words, size_t size)
{
    strerror_s(words, size, cause);
}

static bool is_separator(char letter)
{
    return letter == '/' || letter == '\\';
}

/* Also one that is relative to a drive or to its root, since no folder can go before that. */
bool system_is_absolute(const char *path)
{
    return is_separator(path[0]) || (path[0] && path[1] == ':');
}

size_t system_name_offset(const char *path)
{
    size_t offset = strlen(path);
    while (offset > 0 && !is_separator(path[offset - 1]) && !(offset == 2 && path[1] == ':')) {
        offset--;
    }
    return offset;
}

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

typedef struct WidePath {
    wchar_t at[sizeof(PathText)];
} WidePath;

/* From MAX_PATH on, Windows takes only a whole path that begins with \\?\ or \\?\UNC. */
static bool widen(const char *path, WidePath *wide)
{
    enum { PREFIX = 8, ROOM = COUNT_OF(wide->at) - PREFIX };
    WidePath given;
    wchar_t *whole = wide->at + PREFIX;
    if (strlen(path) >= ROOM) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return windows_fail();
    }
    const DWORD length =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.at, ROOM)
            ? GetFullPathNameW(given.at, ROOM, whole, NULL)
            : 0;
    if (length == 0 || length >= ROOM) {
        SetLastError(length == 0 ? ERROR_INVALID_NAME : ERROR_FILENAME_EXCED_RANGE);
        return windows_fail();
    }
    const bool is_plain = length < MAX_PATH || whole[2] == L'?' || whole[2] == L'.';
    const bool is_remote = !is_plain && whole[0] == L'\\';
    wcscpy(wide->at, is_plain ? L"" : is_remote ? L"\\\\?\\UNC" : L"\\\\?\\");
    wmemmove(wide->at + wcslen(wide->at), whole + is_remote, length + 1 - is_remote);
    return true;
}

/* `length` is what the function that filled `wide` returned. */
static bool narrow(const WidePath *wide, DWORD length, PathText *path)
{
    const bool ok =
        length > 0 && length < COUNT_OF(wide->at) &&
        WideCharToMultiByte(CP_UTF8, 0, wide->at, -1, path->at, sizeof path->at, NULL, NULL);
    if (!ok) {
        path->at[0] = '\0';
    }
    return ok;
}

void system_working_folder(PathText *folder)
{
    WidePath wide;
    narrow(&wide, GetCurrentDirectoryW(COUNT_OF(wide.at), wide.at), folder);
}

static DWORD attributes_of(const char *path)
{
    WidePath wide;
    const DWORD attributes =
        widen(path, &wide) ? GetFileAttributesW(wide.at) : INVALID_FILE_ATTRIBUTES;
    return attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes;
}

static int open_handle(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    WidePath wide;
    if (!widen(path, &wide)) {
        return NO_DESCRIPTOR;
    }
    HANDLE file = CreateFileW(wide.at, access, SHARE_ALL, NULL, creation, flags, NULL);
    return file != INVALID_HANDLE_VALUE || windows_fail() ? HandleToLong(file) : NO_DESCRIPTOR;
}

/* Opening follows links, and that flag lets it open a folder. */
static int open_to_ask(const char *path)
{
    return open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/* A file in the cloud is a reparse point too, and leads to itself. */
bool system_read_link(const char *path, PathText *target)
{
    const int file =
        attributes_of(path) & FILE_ATTRIBUTE_REPARSE_POINT ? open_to_ask(path) : NO_DESCRIPTOR;
    if (file == NO_DESCRIPTOR) {
        return false;
    }
    WidePath wide;
    const bool ok =
        narrow(&wide, GetFinalPathNameByHandleW(LongToHandle(file), wide.at, COUNT_OF(wide.at), 0),
               target);
    system_close(file);
    return ok && strcmp(path, target->at) != 0;
}

static FileFacts facts_of(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) {
        return (FileFacts){.exists = true};
    }
    FileFacts facts = {.exists = true,
                       .is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                       .names = about.nNumberOfLinks,
                       .id.volume = about.dwVolumeSerialNumber,
                       .id.number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    if (!facts.is_folder) {
        facts.id.is_regular = true;
        facts.id.size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
        facts.id.changed = (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 |
                           about.ftLastWriteTime.dwLowDateTime;
    }
    return facts;
}

FileFacts system_facts(const char *path)
{
    const int file = open_to_ask(path);
    if (file == NO_DESCRIPTOR) {
        return (FileFacts){.cause = errno};
    }
    const FileFacts facts = facts_of(LongToHandle(file));
    system_close(file);
    return facts;
}

FileId system_id_of_descriptor(int descriptor)
{
    return facts_of(LongToHandle(descriptor)).id;
}

bool system_may_write(const char *path)
{
    const int file = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    /* One who holds it may well have let go by the time that it is replaced. */
    return file == NO_DESCRIPTOR ? errno == EBUSY : system_close(file);
}

void system_remove(const char *path)
{
    WidePath wide;
    if (widen(path, &wide)) {
        DeleteFileW(wide.at);
    }
}

/* Only a device or a pipe is appended to, and those have no position. */
int system_open(const char *path, OpenMode mode)
{
    return open_handle(path, mode == OPEN_READ ? GENERIC_READ : GENERIC_WRITE,
                       mode == OPEN_READ || mode == OPEN_APPEND ? OPEN_EXISTING : CREATE_NEW,
                       FILE_ATTRIBUTE_NORMAL);
}

bool system_close(int descriptor)
{
    return CloseHandle(LongToHandle(descriptor)) || windows_fail();
}

enum { MAX_TRANSFER = 1 << 30 };

ptrdiff_t system_read(int descriptor, char *bytes, size_t room)
{
    DWORD count = 0;
    const bool ok =
        ReadFile(LongToHandle(descriptor), bytes, (DWORD)MIN(room, MAX_TRANSFER), &count, NULL);
    return ok || GetLastError() == ERROR_BROKEN_PIPE || windows_fail() ? (ptrdiff_t)count : -1;
}

ptrdiff_t system_write(int descriptor, const char *bytes, size_t count)
{
    DWORD written = 0;
    const bool ok =
        WriteFile(LongToHandle(descriptor), bytes, (DWORD)MIN(count, MAX_TRANSFER), &written, NULL);
    return ok || windows_fail() ? (ptrdiff_t)written : -1;
}

/* A pipe cannot be watched here. */
void system_wait(int descriptor, bool to_write)
{
    Sleep(1);
}

/* No path names a handle, so none is ever duplicated. */
int system_descriptor_named(const char *folder, const char *name)
{
    return NO_DESCRIPTOR;
}

int system_duplicate(int descriptor)
{
    errno = EBADF;
    return NO_DESCRIPTOR;
}

static bool set_list(HANDLE file, ACL *list, SECURITY_INFORMATION inheriting)
{
    return SetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheriting, NULL, NULL,
                           list, NULL) == ERROR_SUCCESS;
}

static bool has_list(HANDLE file, ACL *wanted)
{
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR security = NULL;
    bool same = GetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, &list,
                                NULL, &security) == ERROR_SUCCESS &&
                list && wanted && list->AceCount == wanted->AceCount;
    for (DWORD i = 0; same && i < list->AceCount; i++) {
        void *one, *other;
        same = GetAce(list, i, &one) && GetAce(wanted, i, &other) &&
               ((ACE_HEADER *)one)->AceSize == ((ACE_HEADER *)other)->AceSize &&
               memcmp(one, other, ((ACE_HEADER *)one)->AceSize) == 0;
    }
    LocalFree(security);
    return same;
}

static bool copy_access(HANDLE file, const wchar_t *old_path)
{
    DWORD features = 0;
    if (GetVolumeInformationByHandleW(file, NULL, 0, NULL, NULL, &features, NULL, 0) &&
        !(features & FILE_PERSISTENT_ACLS)) {
        return true; /* as on a memory stick, which has no such lists */
    }
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR old = NULL;
    if (GetNamedSecurityInfoW(old_path, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                              &list, NULL, &old) != ERROR_SUCCESS) {
        return false;
    }
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(old, &control, &revision);
    /* It goes on inheriting from its folder only if it did, and if that changes nobody's rights. */
    const bool ok =
        (!(control & SE_DACL_PROTECTED) &&
         set_list(file, list, UNPROTECTED_DACL_SECURITY_INFORMATION) && has_list(file, list)) ||
        set_list(file, list, PROTECTED_DACL_SECURITY_INFORMATION);
    LocalFree(old);
    return ok;
}

bool system_inherit(int descriptor, const char *old_path)
{
    const DWORD kept =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    WIN32_FILE_ATTRIBUTE_DATA old;
    WidePath wide;
    if (!widen(old_path, &wide) || !GetFileAttributesExW(wide.at, GetFileExInfoStandard, &old)) {
        return true; /* it has gone meanwhile */
    }
    FILE_BASIC_INFO facts = {.CreationTime.u = {old.ftCreationTime.dwLowDateTime,
                                                (LONG)old.ftCreationTime.dwHighDateTime},
                             .FileAttributes =
                                 (old.dwFileAttributes & kept) | FILE_ATTRIBUTE_ARCHIVE};
    const bool same_facts =
        SetFileInformationByHandle(LongToHandle(descriptor), FileBasicInfo, &facts, sizeof facts);
    /* It was opened without the right to change who may use it. */
    HANDLE file = ReOpenFile(LongToHandle(descriptor), READ_CONTROL | WRITE_DAC, SHARE_ALL, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool same_access = copy_access(file, wide.at);
    CloseHandle(file);
    return same_facts && same_access;
}

/* A virus scanner or an indexer often holds a fresh file for a moment. */
bool system_replace(const char *new_path, const char *old_path)
{
    WidePath from;
    WidePath to;
    if (!widen(new_path, &from) || !widen(old_path, &to)) {
        return false;
    }
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(from.at, to.at, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        const DWORD error = GetLastError();
        if (pause > 256 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            return windows_fail();
        }
        Sleep(pause);
    }
}

bool system_sync_file(int descriptor)
{
    return FlushFileBuffers(LongToHandle(descriptor)) || GetLastError() == ERROR_INVALID_FUNCTION ||
           windows_fail();
}

/* system_replace has written the name through. */
bool system_sync_folder(const char *path)
{
    return true;
}
