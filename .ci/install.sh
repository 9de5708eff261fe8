# shellcheck shell=sh
# The steps of .ci/run that install Ferz in each way, and use it from there as a user would.
: "${root:?}"

# Runs a command, showing its output only if it fails.
quietly() {
    output=$("$@" 2>&1) || die "$output"
}

# Tests the tree under the prefix $1.
test_installed() (
    prefix=$1
    cd "$root/tests/install" || exit
    FERZ=$prefix/bin/ferz PYTHONPATH=$root/tests/cli python3 -B -m unittest --quiet
)

# CPack's two packages, made from the build in $1.
test_packages() (
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 1' INT TERM
    quietly cpack --config "$1/CPackConfig.cmake" -B "$scratch"

    tar -xzf "$scratch"/ferz-*.tar.gz -C "$scratch"
    mv "$scratch"/ferz-*/ "$scratch/moved tree"
    test_installed "$scratch/moved tree"

    if ! have program dpkg; then
        say "This system has no dpkg, so the .deb is not tested."
        return
    fi
    ! dpkg --status ferz >/dev/null 2>&1 || die "Remove the package ferz first: this step installs it."
    depends=$(dpkg-deb --field "$scratch"/ferz_*.deb Depends)
    for library in libc6 libyaml libpcre2 libjansson libedit libmicrohttpd; do
        case $depends in *"$library"*) ;; *) die "The .deb does not depend on $library." ;; esac
    done
    sudo=
    [ "$(id -u)" -eq 0 ] || sudo=sudo
    trap 'quietly $sudo dpkg --purge ferz; rm -rf "$scratch"' EXIT
    quietly $sudo dpkg --install "$scratch"/ferz_*.deb
    test_installed /usr
)

# Builds the last commit from its URL, with clang's warnings as errors and with cmocka out of
# sight. It is a plain build, with no WebAssembly. The clone is gone before the tree is tested.
test_clone() (
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 1' INT TERM
    quietly git clone --depth 1 "file://$root" "$scratch/clone"

    mkdir "$scratch/visible"
    IFS=:
    for folder in $(pkg-config --variable pc_path pkg-config); do
        [ ! -d "$folder" ] || find "$folder" -name '*.pc' ! -name 'cmocka*' \
            -exec ln -sf {} "$scratch/visible" \;
    done
    unset IFS
    echo '#error "cmocka is hidden"' >"$scratch/visible/cmocka.h"

    # Clang finds the same warnings at any optimisation, and this is the quickest.
    quietly env CC=clang CFLAGS="-O0 -I$scratch/visible" PKG_CONFIG_LIBDIR="$scratch/visible" \
        cmake -S "$scratch/clone" -B "$scratch/clone/build" -DCMAKE_BUILD_TYPE=None \
        -DFERZ_WERROR=ON -DBUILD_TESTING=OFF -DCMAKE_RULE_MESSAGES=OFF
    quietly cmake --build "$scratch/clone/build" --parallel "$(cores)"
    quietly cmake --install "$scratch/clone/build" --prefix "$scratch/prefix"
    rm -rf "$scratch/clone"
    export FERZ_CANNOT_SHARE=1
    test_installed "$scratch/prefix"
)
