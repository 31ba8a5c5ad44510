pub struct Launch {
    pub game: Option<(std::sync::Arc<crate::Rules>, Option<crate::Position>)>,
    pub records: Vec<crate::Record>,
    pub file: Option<std::path::PathBuf>,
}
pub fn run(_: Launch) -> Result<(), String> {
    Err("not built yet".into())
}
