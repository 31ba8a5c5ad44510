//! Saving the position as SVG or PNG, or the game as a GIF.

use eframe::egui::{Ui, vec2};

use crate::app::board;
use crate::app::command::Command;
use crate::app::widgets::{self, choice, muted};
use crate::draw::{PICTURE_SIDE, Picture};
use crate::play::{Job, JobRunner, Reply, Session, Trouble};

pub struct SavePicture {
    jobs: JobRunner,
}

enum Format {
    Png,
    Svg,
    Gif,
}

impl SavePicture {
    pub fn new(session: &Session) -> Self {
        Self { jobs: session.new_job_runner() }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Command> {
        let title = session.built_in_name().unwrap_or(session.rules().name()).to_owned();
        let view = session.view();
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), 280.0));
        board::paint(
            ui,
            &view,
            &board::fit(ui, space, view.rules.board, session.is_flipped(), board::MARGIN),
        );
        muted(ui, tr!("a-picture-shows-the-board"));
        let is_drawing = matches!(self.jobs.job(), Some(Job::Gif { .. }));
        let animation = if is_drawing {
            widgets::with_progress(tr!("drawing"), self.jobs.progress)
        } else {
            tr!("game-as-gif").into()
        };
        let picture = || Picture::new(&view, session.is_flipped(), PICTURE_SIDE);
        let formats = [
            choice(Format::Png, "PNG"),
            choice(Format::Svg, "SVG"),
            choice(Format::Gif, animation).enabled(!is_drawing),
        ];
        let file = match widgets::button_row(ui, formats) {
            Some(Format::Png) => Some(("png", picture().png())),
            Some(Format::Svg) => Some(("svg", picture().svg().into_bytes())),
            Some(Format::Gif) => {
                self.jobs.start(
                    view.rules,
                    Job::Gif { record: session.record_on_board().to_string(), flipped: session.is_flipped() },
                );
                None
            }
            None => match self.jobs.poll() {
                Some((_, Reply::File(bytes))) => Some(("gif", bytes)),
                Some((_, Reply::Failed(error))) => {
                    session.store_mut().complain(Trouble::AnimationNotSaved { error });
                    return Some(Command::CloseDialog);
                }
                _ => None,
            },
        };
        file.map(|(extension, bytes)| Command::SaveFile { title, extension, bytes })
    }
}
