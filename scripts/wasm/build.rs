fn main() {
    // Function names would add about 17 KB to the download. wasm-bindgen needs the list of features.
    if std::env::var_os("APPLESE_KEEP_NAMES").is_none() {
        println!("cargo::rustc-link-arg=--strip-all");
        println!("cargo::rustc-link-arg=--keep-section=target_features");
    }
    println!("cargo::rerun-if-env-changed=APPLESE_KEEP_NAMES");
}
