use std::path::Path;

/// Whether `path` ends in a dot and `extension`, in any letter case. The extension may have dots, as `tar.gz` has.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    name.strip_suffix(&format!(".{extension}")).is_some_and(|stem| !stem.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_may_have_two_parts_and_any_letter_case() {
        let found =
            ["a.TAR.gz", "a.gz", "atar.gz", ".tar.gz"].map(|name| has_extension(name.as_ref(), "tar.gz"));
        assert_eq!(found, [true, false, false, false]);
    }
}
