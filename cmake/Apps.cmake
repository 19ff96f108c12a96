# The targets of src/apps/. Its subfolders are separate programs with their own dependencies, so each
# has its own target, and whowins_apps holds only what they share.
whowins_folder(apps COLD WITHOUT "^apps/.+/" USES whowins_api)
if(WHOWINS_PYTHON)
  include(${CMAKE_CURRENT_LIST_DIR}/Python.cmake)
endif()
if(WHOWINS_SERVE OR EMSCRIPTEN)
  whowins_folder(page FROM apps/page/*.cpp USES whowins_contests)
  include(${CMAKE_CURRENT_LIST_DIR}/Page.cmake)
endif()
if(EMSCRIPTEN)
  whowins_program(solver apps/wasm/main.cpp USES whowins_page)
  whowins_bundle_solver(solver)
endif()
if(NOT WHOWINS_PROGRAMS)
  return()
endif()

whowins_folder(cli COLD FROM apps/cli/*.cpp USES whowins_apps whowins_contests CLI11::CLI11)
target_compile_definitions(whowins_cli PRIVATE WHOWINS_VERSION="${PROJECT_VERSION}")
# CLI11 takes as long to compile as all the rest, so the two halves can be built side by side.
set_source_files_properties(apps/cli/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

whowins_program(whowins apps/cli/main.cpp USES whowins_cli)
whowins_program(dancebattle apps/cli/main.cpp USES whowins_cli)
whowins_program(zcut apps/cli/main.cpp USES whowins_cli)
target_compile_definitions(whowins PRIVATE WHOWINS_COMMAND="")
target_compile_definitions(dancebattle PRIVATE WHOWINS_COMMAND="dance")
target_compile_definitions(zcut PRIVATE WHOWINS_COMMAND="zcut")

whowins_program(write_manual apps/manual/main.cpp USES whowins_cli)

if(MPI_CXX_FOUND)
  whowins_program(whowins-mpi apps/mpi/main.cpp apps/mpi/cluster.cpp USES whowins_cli MPI::MPI_CXX)
endif()

if(WHOWINS_SERVE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  whowins_folder(serve COLD FROM apps/serve/*.cpp USES whowins_page PkgConfig::httplib)
  whowins_bundle_assets(apps/serve/assets.cpp)
  whowins_program(whowins-serve apps/serve/main.cpp USES whowins_serve)
endif()
