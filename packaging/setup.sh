# shellcheck shell=sh
# What ./run, tests/run and .ci/run share: installing packages and building. Each sets `root` to
# the project's folder before reading this. Everything said here goes to standard error.
: "${root:?}"

build=${FERZ_BUILD:-$root/build}
case $build in /*) ;; *) build=$PWD/$build ;; esac
node_tools=$root/tests/browser

# What it is for, its name on Debian and Ubuntu, and how to tell that it is there.
packages='
build gcc              program cc
build libc6-dev        header  stdio.h
build make             program make
build cmake            program cmake
build pkg-config       program pkg-config
build libyaml-dev      library yaml-0.1
build libpcre2-dev     library libpcre2-8
build libjansson-dev   library jansson
build libedit-dev      library libedit
build libmicrohttpd-dev library libmicrohttpd
editor libjs-codemirror file   /usr/share/javascript/codemirror/lib/codemirror.js
share emscripten       program emcc
share esbuild          program esbuild
share python3          program python3
test  libcmocka-dev    library cmocka
test  python3          program python3
fuzz  clang            program clang
fuzz  libclang-rt-dev  fuzzer  libFuzzer
test  python3-jsonschema module jsonschema
test  python3-yaml     module  yaml
test  cmark-gfm        program cmark-gfm
test  parallel         program parallel
test  nodejs           program node
test  npm              program npm
test  chromium-headless-shell browser chromium
test  firefox-esr      firefox firefox
client xboard          game    xboard
client xvfb            program xvfb-run
client xauth           program xauth
client polyglot        game    polyglot
client stockfish       game    stockfish
client fairy-stockfish game    fairy-stockfish
client hoichess        game    hoichess
client fairymax        game    fairymax
package clang          program clang
package dpkg-dev       program dpkg-shlibdeps
package file           program file
package mandoc         program mandoc
package zsh            program zsh
lint  git              program git
lint  clang            program clang
lint  clang-format     program clang-format
lint  clang-tidy       program clang-tidy
lint  shellcheck       program shellcheck
lint  mypy             program mypy
'

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

have() {
    case $1 in
    program) command -v "$2" ;;
    game) command -v "$2" || command -v "/usr/games/$2" ;;
    file) test -f "$2" ;;
    library) pkg-config --exists "$2" ;;
    module) python3 -c "import $2" || /usr/bin/python3 -c "import $2" ;;
    firefox) command -v "${FIREFOX:-$2-esr}" || command -v "$2" ;;
    browser) command -v "${CHROMIUM:-$2-headless-shell}" || command -v "$2" ||
        command -v "$2-browser" || command -v google-chrome ;;
    header) echo "#include <$2>" | cc -E - ;;
    fuzzer) ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* ;;
    esac >/dev/null 2>&1
}

cores() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
}

# Prints " NAME" for each missing package that serves one of the given purposes.
missing_packages() {
    echo "$packages" | while read -r purpose package kind name; do
        case " $* " in
        *" $purpose "*) have "$kind" "$name" || printf ' %s' "$package" ;;
        esac
    done
}

install_packages() {
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0
    have program apt-get ||
        die "Ferz needs these packages, as Debian names them:$missing
Install your system's equivalents, then run this again."
    sudo=
    if [ "$(id -u)" -ne 0 ]; then
        have program sudo || die "Ferz needs some packages. As root, run: apt-get install$missing"
        sudo=sudo
    fi
    say "Ferz needs these packages, and will install them with ${sudo:+sudo }apt-get:$missing"
    # One unreachable source fails the update, yet the install may still work.
    $sudo apt-get -qq update </dev/null >&2 || say "Could not refresh every package list; going on."
    # shellcheck disable=SC2086 # one word a package
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends \
        -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=120 install $missing </dev/null >&2 ||
        die "Could not install:$missing"
}

# The page's editor is better for CodeMirror, but nothing needs it.
install_editor() {
    if have program apt-get; then
        (install_packages editor) || say "Going on without CodeMirror: the page edits in a plain box."
    fi
}

# The tools of package-lock.json, in node_modules. The copy of the lock says what is there.
install_node_tools() {
    ! cmp -s "$node_tools/package-lock.json" "$node_tools/node_modules/.installed" || return 0
    say "Installing the page's test tools with npm, in $node_tools/node_modules"
    (cd "$node_tools" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error) </dev/null >&2 ||
        die "Could not install the page's test tools."
    cp "$node_tools/package-lock.json" "$node_tools/node_modules/.installed"
}

# Puts a package of conda-forge's in .cache/NAME. Further arguments go to micromamba.
install_from_conda() {
    say "Installing $1 from conda-forge, in $root/.cache/$1"
    micromamba create -q -y -p "$root/.cache/$1" --override-channels -c conda-forge "$@" \
        </dev/null >&2 || die "Could not install $1."
}

# Other people's chess programs, which Ferz is tested with. A test whose program is missing is
# skipped. Debian 12 has no python-chess.
install_clients() {
    if have program apt-get; then install_packages client; fi
    if [ -f "$root/.cache/chess/chess/engine.py" ] || have module chess; then
        return
    elif have program micromamba; then
        install_from_conda chess --no-deps
    else
        say "The tests with python-chess will be skipped: install it, or micromamba so that this script can."
    fi
}

# Configures $build and builds one target, showing the tools' output only if they fail. Further
# arguments go to CMake.
build_target() (
    target=$1
    shift
    mkdir -p "$build" || exit
    exec 9>"$build/lock" </dev/null
    if have program flock; then flock 9; fi
    # CMake refuses a cache that was made before the project's folder was moved or copied.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" ||
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/wasm"
    # Make starts three processes for each file, and many for each target.
    if have program ninja; then export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"; fi
    case $target in
    share_page) say "Building Ferz for the browser, in $build/wasm ..." ;;
    *) say "Building Ferz in $build ..." ;;
    esac
    {
        cmake -S "$root" -B "$build" "$@" &&
            cmake --build "$build" --target "$target" --parallel "$(cores)"
    } >"$build/build.log" 2>&1 || {
        cat "$build/build.log" >&2
        die "The build failed."
    }
)

# Runs $1, which installs packages. That takes one core and much waiting, so in a new $build the
# program is built meanwhile. Further arguments go to CMake.
build_during() {
    install=$1
    shift
    install_packages build
    { [ -d "$build" ] || build_target ferz -DBUILD_TESTING=OFF "$@"; } | "$install"
}
