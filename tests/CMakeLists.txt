find_package(GTest CONFIG REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
include(GoogleTest)

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
whowins_program(unit_tests ${unit_sources} 
  USES whowins_check whowins_checkpoint whowins_cluster whowins_games GTest::gtest_main)
target_compile_options(unit_tests PRIVATE -O1)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST)

file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
if(NOT WHOWINS_MPI)
  list(FILTER cli_tests EXCLUDE REGEX "test_mpi.py$")
endif()
if(NOT WHOWINS_INSTALL)
  list(FILTER cli_tests EXCLUDE REGEX "test_install.py$")
endif()
foreach(script IN LISTS cli_tests)
  cmake_path(GET script STEM name)
  add_test(NAME cli.${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${script})
  set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT
    "WHOWINS_BUILD=${PROJECT_BINARY_DIR};WHOWINS_SANITIZE=${WHOWINS_SANITIZE}")
endforeach()

if(WHOWINS_SERVE)
  add_test(NAME page COMMAND ${NPM} test --silent WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(page PROPERTIES ENVIRONMENT WHOWINS_SERVE=$<TARGET_FILE:whowins-serve>)
endif()
