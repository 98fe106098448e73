# The programs that CI needs besides Node. Sourced by .ci/run.

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

# Each of these packages installs a program of its own name.
install_debian_packages() {
  local missing=() as_root=()
  for name in "$@"; do command -v "$name" >/dev/null || missing+=("$name"); done
  [ "${#missing[@]}" -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# The server needs Node 22. Everything else stays on the machine's own Node.
install_server_node() {
  [ "$(node -p 'parseInt(process.versions.node)')" -lt 22 ] || return 0
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/hillock/node22"
  if [ ! -x "$prefix/bin/node" ]; then
    command -v micromamba >/dev/null || {
      echo 'CI needs Node 22 or newer, or micromamba to install it with.' >&2
      exit 1
    }
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge 'nodejs=22'
  fi
  export HILLOCK_SERVER_NODE="$prefix/bin/node"
}

# The third JavaScript engine of the proof. At 100 MB, it is no dependency of the workspace.
install_bun() {
  local version=1.4.4
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/hillock/bun-$version"
  export BUN_PATH="${BUN_PATH:-$prefix/node_modules/.bin/bun}"
  "$BUN_PATH" --version >/dev/null 2>&1 && return 0
  npm install --prefix "$prefix" --no-audit --no-fund --loglevel=error "bun@$version"
  "$BUN_PATH" --version >/dev/null
}
