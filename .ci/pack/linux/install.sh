#!/usr/bin/env bash
# install.sh [--remove]: gives this user map4x in ~/.local/bin, in the desktop's menu and for .map4x files.
set -euo pipefail
cd "$(dirname "$0")"

data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/map4x
entry=$data/applications/map4x.desktop
file_type=$data/mime/packages/map4x.xml
icon=$data/icons/hicolor/scalable/apps/map4x.svg

case "$*" in
    "")
        install -D map4x "$program"
        install -D -m 644 desktop/map4x.xml "$file_type"
        install -D -m 644 desktop/map4x.svg "$icon"
        # The desktop's PATH may lack ~/.local/bin, so the entry has the whole path, in the format's own quoting.
        quoted=$(printf %s "$program" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
        mkdir -p "$data/applications"
        { grep -v '^Exec=' desktop/map4x.desktop && printf 'Exec="%s" %%f\n' "$quoted"; } > "$entry"
        echo "Installed $program, a menu entry and the .map4x file type."
        ;;
    --remove)
        rm -f "$program" "$entry" "$file_type" "$icon"
        echo "Removed map4x. Your maps, settings and saves stay."
        ;;
    *)
        echo "usage: install.sh [--remove]" >&2
        exit 2
        ;;
esac

# A system without a desktop has neither tool, and needs neither.
update-mime-database "$data/mime" 2> /dev/null || true
update-desktop-database "$data/applications" 2> /dev/null || true
