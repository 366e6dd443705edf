<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clworkbench.CLWorkbench</id>
  <name>CL Workbench</name>
  <summary>Build, check, time and tune OpenCL kernels</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Open an OpenCL kernel and, with no host code, see whether it builds, whether it is right and where the time goes.
      When OpenCL itself does not work, see why and what to do about it.
    </p>
    <p>It comes with a course, an autotuner, a recorder of other programs, and a command line. No GPU is needed.</p>
  </description>
  <launchable type="desktop-id">clworkbench.desktop</launchable>
  <provides>
    <binary>clworkbench</binary>
    <binary>clwb</binary>
    <mediatype>application/x-clworkbench-experiment</mediatype>
    <mediatype>text/x-opencl-src</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
