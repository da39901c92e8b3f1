#!/bin/sh
# Puts the tutor in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/pronunciation-tutor.desktop
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps"
cp "$here/icon.png" "$data/icons/hicolor/512x512/apps/pronunciation-tutor.png"
# The Desktop Entry Specification escapes these once for the command line and once for the file.
program=$(printf '%s/tutor' "$here" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/pronunciation-tutor.desktop"
    printf 'Exec="%s"\n' "$program"
} >"$entry"
echo "Wrote $entry"
