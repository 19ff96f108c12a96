file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/without.inc CONTENT "\"${WHOWINS_WITHOUT}\"\n")

# How the project's own targets are compiled. None of it reaches a project that links to them.
function(whowins_configure target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # To leave room for another search path at install time, CMake would pad the first one with empty
  # entries, and the loader reads an empty entry as the working folder. So there is only one path.
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    # g++ 12 reports overlapping copies in std::string that are not there.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # clang reports a call inside libstdc++ 12's own stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    $<$<BOOL:${WHOWINS_WERROR}>:-Werror>)
  # By default g++ collects its garbage so often that a large unit takes a tenth longer.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_EXPORT_COMPILE_COMMANDS)
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1000000)
  endif()
  if(WHOWINS_ASSERTS)
    target_compile_options(${target} PRIVATE -UNDEBUG -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
  if(WHOWINS_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE -fsanitize=${WHOWINS_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${WHOWINS_SANITIZE})
  endif()
  if(WHOWINS_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# whowins_glob(VARIABLE PATTERNS...): the files that match, looked for again when their folders change.
# CONFIGURE_DEPENDS would make every build look stale.
function(whowins_glob variable)
  file(GLOB files ${ARGN})
  list(TRANSFORM files REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
  list(REMOVE_DUPLICATES folders)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folders})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# whowins_layer(NAME [COLD] [ALSO patterns...] USES targets...): the library whowins_NAME, from the
# folder NAME but for its main.cpp. It is compiled as one unit, which builds sooner and lets its small
# functions inline. A COLD layer has no loop that is worth optimising for long.
function(whowins_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer COLD "" "ALSO;USES")
  whowins_glob(sources ${name}/*.cpp ${layer_ALSO})
  list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
  add_library(whowins_${name} STATIC ${sources})
  whowins_configure(whowins_${name})
  set_target_properties(whowins_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(layer_COLD)
    target_compile_options(whowins_${name} PRIVATE -O1)
  endif()
  target_link_libraries(whowins_${name} PUBLIC ${layer_USES})
endfunction()

# whowins_archive(TARGET NAME LAYERS names... USES targets...): the public library whowins::NAME. It
# holds those layers, and shows none of their headers.
function(whowins_archive target name)
  cmake_parse_arguments(PARSE_ARGV 2 archive "" "" "LAYERS;USES")
  list(TRANSFORM archive_LAYERS REPLACE ".+" "$<TARGET_OBJECTS:whowins_\\0>")
  add_library(${target} STATIC ${archive_LAYERS})
  add_library(whowins::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${archive_USES})
endfunction()

# whowins_confine(TARGET PATHS...): the target sees only these parts of src/, and the public headers.
function(whowins_confine target)
  set(view ${PROJECT_BINARY_DIR}/views/${target}/src)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path PARENT_PATH folder)
    file(MAKE_DIRECTORY ${view}/${folder})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${path} ${view}/${path} SYMBOLIC)
  endforeach()
  set_target_properties(${target} PROPERTIES INCLUDE_DIRECTORIES ${view})
endfunction()

# whowins_program(NAME SOURCES... USES targets...)
function(whowins_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" USES)
  add_executable(${name} ${program_UNPARSED_ARGUMENTS})
  whowins_configure(${name})
  target_link_libraries(${name} PRIVATE ${program_USES})
  if(NOT WHOWINS_SANITIZE AND NOT WHOWINS_PORTABLE)
    # Loading the shared C++ library takes longer than solving a small input.
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endfunction()
