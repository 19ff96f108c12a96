find_package(Threads REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
# Only the headers: src/text/fmt_runtime.cpp compiles the rest.
find_path(FMT_INCLUDE_DIR fmt/format-inl.h REQUIRED)
# Static where there is a choice: loading a shared library slows every start.
find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)
find_path(PUGIXML_INCLUDE_DIR pugixml.hpp REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
