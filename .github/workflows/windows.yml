# SPDX-License-Identifier: GPL-3.0-or-later
# NOT YET RUN: no Windows machine has built this project. It starts only by hand.
name: Windows with MSVC
on: workflow_dispatch
jobs:
  build:
    runs-on: windows-2022
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          call "C:\Program Files\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"
          set VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%
          cmake --preset msvc && cmake --build build/msvc --target all clwb_tests
      # The runner has no OpenCL driver, so only the tests that need none.
      - name: Test
        run: ctest --test-dir build/msvc --output-on-failure -R "datafiles|diagnosis$|experimentfiles|history|rules"
