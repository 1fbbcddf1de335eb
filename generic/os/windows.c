/* The system calls for files that are particular to Windows. */
#include "os/windows.h"

#include <aclapi.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <tcl.h>

#include "base/compiler.h"

/* Not through errno, since a user's Tcl may have another C runtime than ours. */
bool windows_fail(void)
{
    static const struct {
        DWORD error;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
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
    Tcl_SetErrno(cause);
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

bool system_is_regular(unsigned mode)
{
    return S_ISREG(mode);
}

/* Tcl's own `stat` keeps only 16 bits of the number. */
static FileId id_of_handle(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts)) {
        return (FileId){0};
    }
    FileId id = {.volume = facts.dwVolumeSerialNumber,
                 .number = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    if (!(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        id.is_regular = true;
        id.size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
        id.changed = (uint64_t)facts.ftLastWriteTime.dwHighDateTime << 32 |
                     facts.ftLastWriteTime.dwLowDateTime;
    }
    return id;
}

/* Opening follows links, and that flag lets it open a folder. */
FileId system_id_of_path(const void *path)
{
    HANDLE file = CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileId){0};
    }
    const FileId id = id_of_handle(file);
    CloseHandle(file);
    return id;
}

FileId system_id_of_descriptor(int descriptor)
{
    return id_of_handle(LongToHandle(descriptor));
}

/* Tcl's own threads serve a pipe here, so there is nothing to watch. */
void system_wait(int descriptor, bool to_write)
{
    Sleep(1);
}

/* No path names a handle, so none is ever duplicated. */
int system_descriptor_named(const void *folder, const char *name)
{
    return NO_DESCRIPTOR;
}

int system_duplicate(int descriptor)
{
    Tcl_SetErrno(EBADF);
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

bool system_inherit(int descriptor, const void *old_path)
{
    const DWORD kept =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    WIN32_FILE_ATTRIBUTE_DATA old;
    if (!GetFileAttributesExW(old_path, GetFileExInfoStandard, &old)) {
        return true; /* it has gone meanwhile */
    }
    FILE_BASIC_INFO facts = {.CreationTime.u = {old.ftCreationTime.dwLowDateTime,
                                                (LONG)old.ftCreationTime.dwHighDateTime},
                             .FileAttributes =
                                 (old.dwFileAttributes & kept) | FILE_ATTRIBUTE_ARCHIVE};
    const bool same_facts =
        SetFileInformationByHandle(LongToHandle(descriptor), FileBasicInfo, &facts, sizeof facts);
    /* Tcl did not ask for the right to change who may use it. */
    HANDLE file = ReOpenFile(LongToHandle(descriptor), READ_CONTROL | WRITE_DAC,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool same_access = copy_access(file, old_path);
    CloseHandle(file);
    return same_facts && same_access;
}

/* A virus scanner or an indexer often holds a fresh file for a moment. */
bool system_replace(const void *new_path, const void *old_path)
{
    for (DWORD pause = 1;; pause *= 2) {
        if (MoveFileExW(new_path, old_path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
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
bool system_sync_folder(const void *path)
{
    return true;
}
