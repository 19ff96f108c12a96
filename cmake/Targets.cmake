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

# whowins_glob(VARIABLE PATTERNS...): the files that match at any depth, looked for again when their
# folders change. CONFIGURE_DEPENDS would make every build look stale.
function(whowins_glob variable)
  file(GLOB_RECURSE files ${ARGN})
  list(TRANSFORM files REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
  list(REMOVE_DUPLICATES folders)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folders})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The subfolders of base/ and search/ that only the built-in games use. They need third-party
# libraries, so whowins::whowins leaves them out.
set(whowins_for_games "base/text|search/proof|search/checkpoint")

# whowins_folder(NAME [COLD] [FROM patterns...] [WITHOUT regexes...] USES targets...): the internal
# library whowins_NAME. It has the sources below the folder NAME, or else those that FROM matches,
# but no main.cpp. A COLD library has no loop that is worth optimising for long.
function(whowins_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 library COLD "" "FROM;WITHOUT;USES")
  if(NOT library_FROM)
    set(library_FROM ${name}/*.cpp)
  endif()
  whowins_glob(files ${library_FROM})
  list(APPEND library_WITHOUT "/main[.]cpp$")
  list(JOIN library_WITHOUT "|" left_out)
  add_library(whowins_${name} STATIC)
  foreach(file IN LISTS files)
    cmake_path(RELATIVE_PATH file)
    if(NOT file MATCHES "${left_out}")
      target_sources(whowins_${name} PRIVATE ${file})
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${name})
    endif()
    if(file MATCHES "^(${whowins_for_games})/")
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP for_games)
    endif()
  endforeach()
  whowins_configure(whowins_${name})
  set_target_properties(whowins_${name} PROPERTIES UNITY_BUILD ${WHOWINS_UNITY} UNITY_BUILD_MODE GROUP)
  if(library_COLD)
    target_compile_options(whowins_${name} PRIVATE -O1)
  endif()
  target_link_libraries(whowins_${name} PUBLIC ${library_USES})
endfunction()

# whowins_objects(VARIABLE INCLUDE|EXCLUDE NAMES...): the object files of those internal libraries
# that are, or are not, for the built-in games alone.
function(whowins_objects variable mode)
  list(TRANSFORM ARGN REPLACE ".+"
    "$<FILTER:$<TARGET_OBJECTS:whowins_\\0>,${mode},[.]dir/(Unity/unity_for_games_|(${whowins_for_games})/)>")
  list(APPEND ${variable} ${ARGN})
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# whowins_archive(TARGET NAME OBJECTS files... USES targets...): the public library whowins::NAME. It
# shows none of the headers in src/.
function(whowins_archive target name)
  cmake_parse_arguments(PARSE_ARGV 2 archive "" "" "OBJECTS;USES")
  add_library(${target} STATIC ${archive_OBJECTS})
  add_library(whowins::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name} LINKER_LANGUAGE CXX)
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
