# shellcheck shell=bash
# Shared by the scripts beside it: the Debian packages that each job needs, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

library_packages=(robin-map-dev libfmt-dev libxxhash-dev libhunspell-dev libpcre2-dev
  libpugixml-dev libutf8proc-dev zlib1g-dev nlohmann-json3-dev)
product_packages=(g++ cmake ninja-build libcli11-dev "${library_packages[@]}")
npm_packages=()
command -v npm >/dev/null || npm_packages=(npm)
serve_packages=("${product_packages[@]}" "${npm_packages[@]}" libcpp-httplib-dev pkg-config)
python_packages=("${product_packages[@]}" pybind11-dev python3-dev python3-networkx)
test_packages=("${serve_packages[@]}" "${python_packages[@]}"
  chromium dpkg-dev file firefox-esr git graphviz libgtest-dev libopenmpi-dev nauty
  man-db openmpi-bin parallel python3-pytest python3-pandas python3-pydot mypy default-jdk-headless fp-compiler
  hunspell hunspell-de-de hunspell-en-us time zsh)
# shellcheck disable=SC2034
lint_packages=("${test_packages[@]}" clang-format-19 clang-tidy-19 shellcheck black flake8)

# confirm QUESTION: asks it in a terminal. It reads the terminal itself, since standard input may be
# meant for the program that runs next. Without a terminal, the answer is yes.
confirm() {
  [[ -t 2 ]] || return 0
  local answer
  read -r -p "$1 [y/N] " answer </dev/tty && [[ ${answer,,} == y || ${answer,,} == yes ]]
}

# Installs those of the named packages that are missing. If that would remove or downgrade any other
# package, apt stops before it has changed anything.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's form of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ " ${missing[*]} " == *" $package "* ||
      $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "whowins needs these packages, and will install them with apt: ${missing[*]}" >&2
  if (($(id -u) != 0)); then
    as_root=(sudo)
    if ! confirm "Run apt-get with sudo?"; then
      echo "Nothing was installed. Install those packages yourself, and run this again." >&2
      return 1
    fi
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2
}

# unpack PRESET ARCHITECTURE PACKAGE...: puts the packages' files into build/PRESET/root, once.
# Installing them would upgrade or remove the system's own C and C++ libraries.
unpack() (
  local folder=$root/build/$1 package
  [[ $(cat "$folder/root/packages" 2>/dev/null) != "${*:2}" ]] || exit 0
  echo "Unpacking ${*:3} for $2" >&2
  rm -rf "$folder"/{apt,root}
  mkdir -p "$folder/apt/lists/partial"
  cd "$folder/apt" || exit
  local apt=(apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" download "${@:3}"
  for package in *.deb; do
    dpkg-deb --extract "$package" root
  done
  echo "${*:2}" >root/packages
  mv root .. && rm -r "$folder/apt"
) </dev/null >&2

# unpack_sources PRESET PACKAGE...: puts the source of each into build/PRESET/sources/PACKAGE, once.
unpack_sources() (
  local folder=$root/build/$1 package
  [[ ! -d $folder/sources ]] || exit 0
  echo "Unpacking the sources of ${*:2}" >&2
  rm -rf "$folder/apt" && mkdir -p "$folder"/apt/{lists/partial,sources}
  cd "$folder/apt" || exit
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' | grep '/debian/ ' | sort -u >sources.list
  local apt=(apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD"
    -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" source --download-only "${@:2}"
  for package in "${@:2}"; do
    dpkg-source -q --no-check --extract "$package"_*.dsc "sources/$package"
  done
  mv sources .. && rm -r "$folder/apt"
) </dev/null >&2

configure() (
  cd "$root" && cmake --log-level=WARNING --preset "$@"
) </dev/null >/dev/null

# Builds a preset. Standard input and output are left to the program that runs next.
build() (
  cd "$root" || exit
  [[ -f build/$1/build.ninja ]] || configure "$1" || exit
  cmake --build --parallel "$(nproc)" --preset "$@"
) </dev/null >&2

# unless_built PRESET COMMAND TARGET...: runs the command, unless those targets are up to date.
unless_built() {
  [[ $(ninja -C "$root/build/$1" -n "${@:3}" 2>/dev/null </dev/null) != *"no work to do"* ]] || return 0
  # Runs that start together, as in a pipeline, wait for one build.
  mkdir -p "$root/build"
  (flock 9 && "$2") 9>"$root/build/lock" || exit 4
}
