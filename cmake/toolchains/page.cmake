# Emscripten, and the headers that scripts/page has unpacked into the build folder.
file(GLOB emscripten ${CMAKE_CURRENT_LIST_DIR}/../../build/emscripten/lib/emscripten*)
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR}/root)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_SYSTEM_PREFIX_PATH /usr)
set(CMAKE_C_FLAGS_INIT -msimd128)
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions")
# Each trial program would need system libraries of its own, which take minutes to build.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
