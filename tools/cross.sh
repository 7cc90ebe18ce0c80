# Shared by the tools that build for other systems. Source it from the project's root.

export CARGO_TARGET_DIR=${CROSS_DIR:-$PWD/target/cross}

# Puts first on the path a Rust from conda-forge, for machines where rustup cannot add targets.
# The first argument names its folder, and the others are its packages.
use_conda_packages() {
  local toolchain=$CARGO_TARGET_DIR/$1
  local packages=("${@:2}")
  if [ ! -d "$toolchain" ]; then
    micromamba create -y -p "$toolchain" -c conda-forge "${packages[@]/%/=1.96.0}"
  fi
  export PATH=$toolchain/bin:$PATH
}

# One with the standard library's source, and its builds for Windows and macOS.
use_conda_toolchain() {
  use_conda_packages toolchain rust rust-src rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin
}
