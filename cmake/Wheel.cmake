# The install component `wheel`: the module, the shared libraries that a system may lack, and the
# licences of all that is linked in.
set(in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS whowins_python DESTINATION whowins ${in_wheel})
install(FILES ${PROJECT_SOURCE_DIR}/python/NOTICE DESTINATION whowins/third_party ${in_wheel})

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set_target_properties(whowins_python PROPERTIES INSTALL_RPATH $ORIGIN/third_party)
  # A RUNPATH would hide the RPATH by which a conda Python finds its own C++ library.
  target_link_options(whowins_python PRIVATE LINKER:--disable-new-dtags)
  install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES MODULES $<TARGET_FILE:whowins_python> RESOLVED_DEPENDENCIES_VAR libraries
      PRE_INCLUDE_REGEXES "^lib(hunspell|pcre2|pugixml|utf8proc)" PRE_EXCLUDE_REGEXES ".")
    foreach(library IN LISTS libraries)
      # A wheel has no symbolic links, so the file takes the name that the loader asks for.
      cmake_path(GET library FILENAME name)
      file(REAL_PATH ${library} library)
      file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/whowins/third_party RENAME ${name})
    endforeach()
  ]] ${in_wheel})
endif()

# The licences come from the same packages as the code. pip's pybind11 keeps its own beside it.
file(GLOB_RECURSE pybind11_licence ${Python_SITELIB}/pybind11-*.dist-info/LICENSE
  ${pybind11_DIR}/../../../../pybind11-*.dist-info/LICENSE)
foreach(package libfmt libhunspell libpcre2 libpugixml libutf8proc libxxhash nlohmann-json3 pybind11
    robin-map zlib1g)
  set(licence ${${package}_licence} /usr/share/doc/${package}-dev/copyright)
  list(GET licence 0 licence)
  if(EXISTS ${licence})
    file(REAL_PATH ${licence} licence)
    install(FILES ${licence} DESTINATION whowins/third_party RENAME ${package}.copyright ${in_wheel})
  elseif(SKBUILD)
    message(WARNING "The wheel lacks the licence of ${package}. Add it before you pass the wheel on.")
  endif()
endforeach()
