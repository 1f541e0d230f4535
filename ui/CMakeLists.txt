find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)

add_library(poolbench_ui STATIC)
poolbench_sources(poolbench_ui .)
poolbench_precompile(poolbench_ui <QtWidgets> <qcustomplot.h>)
set_target_properties(poolbench_ui PROPERTIES AUTOMOC ON)
target_link_libraries(poolbench_ui
  PUBLIC poolbench_core Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

qt_add_resources(poolbench_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/poolbench.svg)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(poolbench_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(poolbench_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
