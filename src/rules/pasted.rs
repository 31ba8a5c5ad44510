//! Undoes what word processors and chats do to a rules file.

use toml::de::DeTable;

use crate::text;

const DOUBLE_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['‘', '’', '‚'];

/// Valid TOML is left alone, since its texts may have curly quotes on purpose. Lines keep their numbers.
pub fn repair(source: &str) -> String {
    if DeTable::parse(source).is_ok() {
        return source.into();
    }
    text::plain_spaces(source).split_inclusive('\n').map(repair_line).collect()
}

fn repair_line(line: &str) -> String {
    let content = line.trim();
    if content.starts_with("```") || content.starts_with("~~~") {
        return line.replace(content, "");
    }
    // TOML wants quotes round a key with an accent.
    if let Some((table, name)) =
        content.strip_prefix('[').and_then(|rest| rest.split_once(']')?.0.split_once('.'))
        && !name.is_ascii()
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
    {
        return line.replacen(&format!("{table}.{name}"), &format!("{table}.\"{name}\""), 1);
    }
    let line = if line.contains('"') { line.into() } else { line.replace(DOUBLE_QUOTES, "\"") };
    let line =
        if line.contains('"') || !line.contains('=') { line } else { line.replace(SINGLE_QUOTES, "'") };
    // In a vector, a dash is a minus.
    if line.contains("[[") || line.contains("], [") { text::plain_dashes(&line) } else { line }
}
