# Another project's use of the library: fetched if WHOWINS_URL is set, and else installed.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)
enable_testing()

if(WHOWINS_URL)
  include(FetchContent)
  FetchContent_Declare(whowins GIT_REPOSITORY ${WHOWINS_URL} GIT_TAG main)
  FetchContent_MakeAvailable(whowins)
else()
  find_package(whowins 1.0 REQUIRED)
endif()

add_executable(consumer ../../../examples/chomp.cpp)
target_link_libraries(consumer PRIVATE whowins::whowins)
if(TARGET whowins::games)
  add_executable(positions ../../../examples/positions.cpp)
  target_link_libraries(positions PRIVATE whowins::games)
endif()
