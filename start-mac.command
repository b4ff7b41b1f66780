#!/bin/sh
# Double-click this file on macOS. It finds Python 3.11 or later, and starts run.py with it.

find_python() {
    IFS=:
    for folder in $PATH; do
        # Without Apple's developer tools, its python3 only opens a window that offers them.
        if [ -x "$folder/xcode-select" ] && ! "$folder/xcode-select" -p >/dev/null 2>&1; then
            continue
        fi
        for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
            if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
                printf '%s\n' "$python"
                return 0
            fi
        done
    done
    return 1
}

if python=$(find_python </dev/null); then
    "$python" "$(dirname "$0")/run.py" "$@"
    status=$?
else
    echo "Cal Python 3.11 o posterior. Quan el tinguis, torna a obrir aquest fitxer. El pots baixar de:"
    echo "Hace falta Python 3.11 o posterior. Cuando lo tengas, vuelve a abrir este archivo. Se descarga de:"
    echo "Python 3.11 or later is needed. Once you have it, open this file again. Get it from:"
    printf '\n    %s\n' "https://www.python.org/downloads/"
    status=1
fi

if [ "$status" -ne 0 ]; then # keep the window open, to be read
    printf '\n%s\n' "Prem Retorn per tancar. Pulsa Intro para cerrar. Press Return to close."
    read -r _
fi
exit "$status"
