# Shared by the tools that build for other systems. Source it from the project's root.

export CARGO_TARGET_DIR=${CROSS_DIR:-$PWD/target/cross}

# Puts first on the path a Rust from conda-forge, with the standard library's source and its
# builds for Windows and macOS. This is for machines where rustup cannot add targets.
use_conda_toolchain() {
  local toolchain=$CARGO_TARGET_DIR/toolchain
  local packages=(rust rust-src rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin)
  if [ ! -d "$toolchain" ]; then
    micromamba create -y -p "$toolchain" -c conda-forge "${packages[@]/%/=1.96.0}"
  fi
  export PATH=$toolchain/bin:$PATH
}
