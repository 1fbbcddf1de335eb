AC_INIT([mazegen], [1.0.0])
AC_PREREQ([2.69])
AC_CONFIG_SRCDIR([generic/tcl/package.c])

AC_ARG_WITH([tcl],
    [AS_HELP_STRING([--with-tcl=DIR], [the folder that holds tclConfig.sh])])
AC_ARG_ENABLE([symbols],
    [AS_HELP_STRING([--enable-symbols], [build for a debugger, without optimisation])])
AC_ARG_VAR([TCLSH], [the tclsh that matches tclConfig.sh])
AC_ARG_VAR([PKG_CONFIG], [the pkg-config program])

AS_IF([test "$enable_symbols" = yes], [: ${CFLAGS="-g -O0"}], [: ${CFLAGS="-O3"}])
AC_PROG_CC

dnl Without --with-tcl, take the Tcl of the tclsh on the PATH.
AC_MSG_CHECKING([for tclConfig.sh])
AS_IF([test -n "$with_tcl"], [tcl_folders=$with_tcl], [
    tcl_folders=`echo 'set lib [[tcl::pkgconfig get libdir,runtime]]
        puts "$lib/tcl[[info tclversion]] $lib"' | ${TCLSH:-tclsh} 2>/dev/null`
    tcl_folders="$tcl_folders /usr/local/lib /usr/lib /usr/lib64 /usr/lib/tcl9.0 /usr/lib/tcl8.6"
])
tcl_config=
for folder in $tcl_folders; do
    AS_IF([test -f "$folder/tclConfig.sh"], [tcl_config=$folder/tclConfig.sh; break])
done
AC_MSG_RESULT([${tcl_config:-no}])
AS_IF([test -z "$tcl_config"],
    [AC_MSG_ERROR([tclConfig.sh not found: install Tcl's development files or give --with-tcl=DIR])])
. "$tcl_config"
AS_CASE([$TCL_VERSION],
    [8.6], [LIBRARY_PREFIX=lib],
    [9.*], [LIBRARY_PREFIX=libtcl9],
    [AC_MSG_ERROR([Tcl 8.6 or 9 is needed, and $tcl_config is of $TCL_VERSION])])

AC_PATH_PROGS([TCLSH], [tclsh$TCL_VERSION tclsh], [], [$TCL_EXEC_PREFIX/bin$PATH_SEPARATOR$PATH])
AS_IF([test -z "$TCLSH"], [AC_MSG_ERROR([tclsh$TCL_VERSION not found: set TCLSH])])

AC_PATH_PROGS([PKG_CONFIG], [pkg-config pkgconf])
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config not found])])

dnl MAZEGEN_LIBRARIES(PREFIX, MODULES) sets PREFIX_CFLAGS and PREFIX_LIBS.
AC_DEFUN([MAZEGEN_LIBRARIES], [
    for module in $2; do
        AC_MSG_CHECKING([for $module])
        AS_IF([$PKG_CONFIG --exists $module], [AC_MSG_RESULT([yes])],
            [AC_MSG_RESULT([no]); AC_MSG_ERROR([the development files of $module are missing])])
    done
    AC_SUBST([$1_CFLAGS], [`$PKG_CONFIG --cflags $2`])
    AC_SUBST([$1_LIBS], [`$PKG_CONFIG --libs $2`])
])
MAZEGEN_LIBRARIES([PICTURE], [cairo libpng libjpeg zlib])
MAZEGEN_LIBRARIES([CURSES], [ncursesw])

dnl Debian's Tcl looks in lib/tcltk and not in lib, so ask it where a package under the prefix goes.
AC_MSG_CHECKING([where Tcl looks for packages])
AS_IF([test "$prefix" = NONE], [real_prefix=$ac_default_prefix], [real_prefix=$prefix])
PACKAGE_PARENT='${libdir}'
AS_IF([test "$libdir" = '${exec_prefix}/lib' && test "$exec_prefix" = NONE], [
    for folder in `echo 'puts [[join $tcl_pkgPath]]' | "$TCLSH"`; do
        AS_CASE([$folder], ["$real_prefix"/lib*],
            [PACKAGE_PARENT=$folder; break])
    done
])
AC_MSG_RESULT([$PACKAGE_PARENT])

dnl Keeps the symbols of the stub library private too.
AC_MSG_CHECKING([whether the linker can hide static libraries])
saved_ldflags=$LDFLAGS
HIDE_STATIC=-Wl,--exclude-libs,ALL
LDFLAGS="$LDFLAGS $HIDE_STATIC"
AC_LINK_IFELSE([AC_LANG_PROGRAM], [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no]); HIDE_STATIC=])
LDFLAGS=$saved_ldflags

AC_SUBST([HIDE_STATIC])
AC_SUBST([LIBRARY_PREFIX])
AC_SUBST([PACKAGE_PARENT])
AC_SUBST([TCL_CONFIG_FOLDER], [`dirname "$tcl_config"`])
AC_SUBST([TCL_INCLUDE_SPEC])
AC_SUBST([TCL_SHLIB_SUFFIX])
AC_SUBST([TCL_STUB_LIB_SPEC])
AC_SUBST([TCL_VERSION])
AC_CONFIG_FILES([Makefile pkgIndex.tcl])
AC_OUTPUT
