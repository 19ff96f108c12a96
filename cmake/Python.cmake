# The Python package. In the build folder, python/ holds it in a form that can be imported.
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/whowins)
whowins_glob(binding_sources apps/python/*.cpp)
python_add_library(whowins_python MODULE WITH_SOABI ${binding_sources})
whowins_configure(whowins_python)
target_link_libraries(whowins_python PRIVATE whowins_apps whowins_own pybind11::headers)
target_link_options(whowins_python PRIVATE LINKER:--exclude-libs,ALL)
target_compile_definitions(whowins_python PRIVATE WHOWINS_VERSION="${PROJECT_VERSION}")
target_compile_options(whowins_python PRIVATE -O2)
set_target_properties(whowins_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package}
  UNITY_BUILD ${WHOWINS_UNITY} UNITY_BUILD_BATCH_SIZE 0)

file(MAKE_DIRECTORY ${package})
whowins_glob(modules ${PROJECT_SOURCE_DIR}/python/whowins/*.py ${PROJECT_SOURCE_DIR}/python/whowins/*.pyi
  ${PROJECT_SOURCE_DIR}/python/whowins/py.typed)
foreach(module IN LISTS modules)
  cmake_path(GET module FILENAME name)
  file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/Wheel.cmake)
