name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that Qt's wheels support, since a bundle needs the glibc that it was built on.
          - os: ubuntu-22.04
            program: dist/pronunciation-tutor/tutor
            product: dist/pronunciation-tutor-linux.tar.gz
          - os: windows-latest
            program: dist/pronunciation-tutor/tutor.exe
            product: dist/pronunciation-tutor-*.*
          - os: macos-latest
            program: dist/Pronunciation Tutor.app/Contents/MacOS/tutor
            product: dist/pronunciation-tutor.dmg
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the system libraries that go into the bundle
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y $(python -c "import run; print(*run.WINDOW_PACKAGES)")
      - run: python -m pip install '.[bundle]'
      - run: pyinstaller --noconfirm packaging/tutor.spec
      - name: Check that it loads its lessons and scores a sentence
        run: '"${{ matrix.program }}" doctor'
      - name: Make the Linux archive
        if: runner.os == 'Linux'
        run: tar -C dist -czf dist/pronunciation-tutor-linux.tar.gz pronunciation-tutor
      - name: Make the Windows installer and archive
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install innosetup --yes --no-progress
          $version = (dist/pronunciation-tutor/tutor.exe --version).Split()[-1]
          & "${env:ProgramFiles(x86)}\Inno Setup 6\ISCC.exe" "/DVersion=$version" packaging\windows\installer.iss
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Compress-Archive dist/pronunciation-tutor dist/pronunciation-tutor-windows.zip
      - name: Make the macOS disk image
        if: runner.os == 'macOS'
        run: |
          mkdir image
          mv "dist/Pronunciation Tutor.app" image/
          ln -s /Applications image/Applications
          hdiutil create -volname "Pronunciation Tutor" -srcfolder image -format UDZO dist/pronunciation-tutor.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: pronunciation-tutor-${{ runner.os }}
          path: ${{ matrix.product }}
          if-no-files-found: error
