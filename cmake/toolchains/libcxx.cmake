# clang, with the libc++ that scripts/test has unpacked into the build folder.
set(LIBCXX ${CMAKE_BINARY_DIR}/root/usr/lib/llvm-19 CACHE PATH "The folder of libc++")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES LIBCXX)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT "-nostdinc++ -isystem ${LIBCXX}/include/c++/v1")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-stdlib=libc++ -L${LIBCXX}/lib -Wl,-rpath,${LIBCXX}/lib")
# Debian's archives of these two need libstdc++, which the shared libraries bring along. No type of
# either C++ library passes through the functions that whowins calls.
set(PUGIXML_LIBRARY pugixml)
set(HUNSPELL_LIBRARY hunspell-1.7)
