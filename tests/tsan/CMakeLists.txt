# Linked into the tests under the thread sanitizer. qt_handovers.cpp says why.
add_library(qt_handovers OBJECT qt_handovers.cpp)
target_link_libraries(qt_handovers PUBLIC Qt6::Core)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS qt_handovers.cpp)
file(STRINGS qt_handovers.cpp wrapped REGEX "^WRAP")
list(TRANSFORM wrapped REPLACE "WRAP\\((.+)," "LINKER:--wrap=\\1")
target_link_options(qt_handovers INTERFACE ${wrapped})
