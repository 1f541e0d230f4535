# Two components: "program" is what users run, and "library" what other CMake projects build on.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/poolbench)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Poolbench)
set_target_properties(poolbench_core PROPERTIES EXPORT_NAME core)
install(TARGETS poolbench_core EXPORT PoolbenchTargets COMPONENT library
        INCLUDES DESTINATION ${headers})
install(DIRECTORY core DESTINATION ${headers} COMPONENT library FILES_MATCHING PATTERN "*.h")
install(EXPORT PoolbenchTargets NAMESPACE Poolbench:: DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(PoolbenchConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/PoolbenchConfig.cmake cmake/CoreDependencies.cmake
              ${PROJECT_BINARY_DIR}/PoolbenchConfigVersion.cmake
        DESTINATION ${package} COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libpoolbench-dev RENAME copyright
        COMPONENT library)

if(NOT POOLBENCH_APP)
  return()
endif()

# Installs what `poolbench generate <what>` prints.
function(poolbench_install_generated what name destination)
  set(file ${PROJECT_BINARY_DIR}/generated/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  install(CODE "execute_process(COMMAND [[$<TARGET_FILE:poolbench>]] generate ${what}
                  OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
  install(FILES ${file} DESTINATION ${destination} COMPONENT program)
endfunction()

set(documents ${CMAKE_INSTALL_DATADIR}/doc/poolbench)
install(TARGETS poolbench COMPONENT program)
install(FILES cmake/poolbench.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT program)
install(FILES resources/poolbench.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT program)
install(FILES README.md DESTINATION ${documents} COMPONENT program)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright COMPONENT program)
install(DIRECTORY docs DESTINATION ${documents} COMPONENT program)
poolbench_install_generated(man poolbench.1 ${CMAKE_INSTALL_MANDIR}/man1)
poolbench_install_generated(bash poolbench ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
