#!/bin/sh
# Puts this folder's polyplens in the user's application menu. Run it again if the folder moves.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/polyplens.svg" "$data/icons/hicolor/scalable/apps/"
# The Desktop Entry Specification undoes backslashes twice, and takes % for a field code.
quoted=$(printf '%s' "$here/polyplens" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
entry=$data/applications/polyplens.desktop
{
    grep -v '^Exec=' "$here/polyplens.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$entry.partial"
mv "$entry.partial" "$entry"
echo "Added $entry"
