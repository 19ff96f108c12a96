cmake_minimum_required(VERSION 3.25)
project(whowins VERSION 0.1.0 DESCRIPTION "An exact game solver" LANGUAGES CXX)

option(WHOWINS_TESTS "Build the tests, the example and the benchmark's programs" OFF)
option(WHOWINS_WERROR "Treat warnings as errors" OFF)
set(WHOWINS_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
include(cmake/Dependencies.cmake)
add_subdirectory(src)

if(WHOWINS_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(bench)
  add_subdirectory(problems)
  add_subdirectory(tests)
endif()
