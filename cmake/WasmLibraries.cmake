# The libraries that the solver needs in a browser, from the sources that scripts/page has unpacked.
enable_language(C)
set(sources ${PROJECT_BINARY_DIR}/sources)

add_library(pugixml STATIC ${sources}/pugixml/src/pugixml.cpp)
target_compile_definitions(pugixml PRIVATE PUGIXML_NO_XPATH)
add_library(utf8proc STATIC ${sources}/utf8proc/utf8proc.c)

set(pcre2 ${sources}/pcre2/src)
file(GLOB pcre2_sources ${pcre2}/pcre2_*.c)
list(FILTER pcre2_sources EXCLUDE REGEX "_(dftables|fuzzsupport|jit_match|jit_misc|jit_test|printint|ucptables)[.]c$")
configure_file(${pcre2}/config.h.generic pcre2/config.h COPYONLY)
configure_file(${pcre2}/pcre2.h.generic pcre2/pcre2.h COPYONLY)
configure_file(${pcre2}/pcre2_chartables.c.dist pcre2/pcre2_chartables.c COPYONLY)
add_library(pcre2 STATIC ${pcre2_sources} ${PROJECT_BINARY_DIR}/pcre2/pcre2_chartables.c)
target_include_directories(pcre2 PRIVATE ${PROJECT_BINARY_DIR}/pcre2 ${pcre2})
target_compile_definitions(pcre2 PRIVATE HAVE_CONFIG_H HAVE_MEMMOVE PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_UNICODE)

set(PUGIXML_LIBRARY pugixml)
set(UTF8PROC_LIBRARY utf8proc)
set(PCRE2_LIBRARY pcre2)
