# Installs what the jobs need. Each job sources this file, from the project's folder.

export PIP_DISABLE_PIP_VERSION_CHECK=1

# in_turn COMMAND...: waits for any other job that is installing something.
in_turn() {
    flock --close .ci/tools.sh "$@"
}

# debian PACKAGE...: installs them, unless they are all there.
debian() {
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]] && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    in_turn "${as_root[@]}" apt-get update -qq
    in_turn "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda_forge FOLDER ARGUMENT...: makes an environment there.
conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "This job needs micromamba on the PATH, and Debian 12 has no package of it." >&2
        exit 1
    fi
    in_turn micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

# own_venv: makes .venv, as a first start does.
own_venv() {
    python3 run.py --help >/dev/null || { cat .venv/install.log; exit 1; }
}
