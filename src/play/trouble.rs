//! What can go wrong with files and saving, which the user must be told.

use crate::Error;
use crate::problem::Cause;

facts! {
    #[allow(dead_code, reason = "some arise only in a browser")]
    pub enum Trouble {
        StorageFull { place: Location },
        CannotSave { place: Location, cause: Cause },
        NotStored { place: Location, cause: Cause },
        Unread { place: Location, cause: Cause },
        Damaged { place: Location, cause: Cause },
        NotOpened { file: String, cause: Cause },
        NotSaved { file: String, cause: Cause },
        GameNotSaved { error: Error },
        AnimationNotSaved { error: Error },
        NotCopied,
        NoChooser { cause: Cause },
    }
}

facts! {
    #[allow(dead_code, reason = "each platform has its own")]
    pub enum Location {
        Path { path: String },
        Browser,
        InBrowser { key: String },
    }
}
