find_package(GTest CONFIG REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
include(GoogleTest)

# whowins_tests(FOLDER targets...): the program FOLDER_tests.
function(whowins_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  whowins_program(${folder}_tests ${sources} USES ${ARGN} GTest::gtest_main)
  target_compile_options(${folder}_tests PRIVATE -O1)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${folder})
endfunction()

# Apart from the rest, so that CI has time to build it again with the thread sanitizer.
whowins_tests(library whowins_library)
target_compile_definitions(library_tests PRIVATE WHOWINS_RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/released")
whowins_tests(unit whowins_api)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES trace-pc OR CMAKE_EXPORT_COMPILE_COMMANDS)
  whowins_tests(deadline whowins_api)
  set_source_files_properties(deadline/work_clock.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize-coverage=trace-pc SKIP_UNITY_BUILD_INCLUSION ON)
endif()

file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
if(MPI_CXX_FOUND)
  whowins_program(mpi_own_game mpi/own_game.cpp USES whowins_library MPI::MPI_CXX)
endif()
if(NOT WHOWINS_MPI)
  list(FILTER cli_tests EXCLUDE REGEX "test_mpi.py$")
endif()
if(NOT WHOWINS_INSTALL)
  list(FILTER cli_tests EXCLUDE REGEX "test_install.py$")
endif()
if(NOT WHOWINS_SERVE)
  list(FILTER cli_tests EXCLUDE REGEX "test_scripts.py$")
endif()
foreach(script IN LISTS cli_tests)
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${script})
  set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT
    "WHOWINS_BUILD=${PROJECT_BINARY_DIR};WHOWINS_SANITIZE=${WHOWINS_SANITIZE}")
endforeach()

if(WHOWINS_PYTHON)
  add_test(NAME python COMMAND ${PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT
    "WHOWINS_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/cli:${PROJECT_SOURCE_DIR}/bench")
endif()
if(WHOWINS_SERVE)
  set_tests_properties(cli.test_scripts PROPERTIES TIMEOUT 1200)
  add_test(NAME page COMMAND ${NPM} test --silent WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(page PROPERTIES ENVIRONMENT WHOWINS_SERVE=$<TARGET_FILE:whowins-serve>)
endif()
