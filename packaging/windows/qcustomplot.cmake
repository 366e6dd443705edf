# SPDX-License-Identifier: GPL-3.0-or-later
# The CMakeLists.txt that QCustomPlot's source lacks. The library has the name that its own qmake project gives it.
cmake_minimum_required(VERSION 3.25)
project(QCustomPlot CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
add_library(qcustomplot2 SHARED qcustomplot.cpp qcustomplot.h)
set_target_properties(qcustomplot2 PROPERTIES AUTOMOC ON PUBLIC_HEADER qcustomplot.h)
target_compile_definitions(qcustomplot2 PRIVATE QCUSTOMPLOT_COMPILE_LIBRARY)
target_link_libraries(qcustomplot2 PRIVATE Qt6::Widgets Qt6::PrintSupport)
install(TARGETS qcustomplot2)
