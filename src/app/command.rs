//! What the user can ask of the shell, as against of a lab.

use super::export::Format;
use super::settings::Settings;
use super::teaching::lectern::Change;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    CopyLink,
    Export(Format),
    Download(usize),
    /// Stops the worker.
    Cancel,
    /// The lab with this name.
    OpenIn(&'static str),
    /// The link with this fragment.
    Visit(String),
    Configure(Settings),
    ToggleSnap,
    Search(String),
    /// Opens or closes the dialog.
    Teach(bool),
    ChangeLecture(Change),
    ShowScene(usize),
    StepLecture(isize),
    LeaveLecture,
}
