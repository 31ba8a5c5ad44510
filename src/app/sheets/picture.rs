//! Saving the position as SVG or PNG, or the game as a GIF.

use eframe::egui::{Ui, vec2};

use super::Next;
use crate::app::widgets::{self, choice, muted};
use crate::app::{App, board};
use crate::draw::{PICTURE_SIDE, Picture};
use crate::play::{Job, Lane, Reply, Trouble};

pub struct SavePicture {
    lane: Lane,
}

enum Format {
    Png,
    Svg,
    Gif,
}

impl SavePicture {
    pub fn new(app: &App) -> Self {
        Self { lane: app.new_lane() }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) -> Next {
        let (session, name) = (&app.session, app.built_in_name().unwrap_or(app.rules().name()).to_owned());
        let view = session.view();
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), 280.0));
        board::paint(ui, &view, &board::fit(ui, space, view.rules.board, session.flipped, board::MARGIN));
        muted(ui, tr!("a-picture-shows-the-board"));
        let is_drawing = matches!(self.lane.job(), Some(Job::Gif { .. }));
        let animation = if is_drawing {
            widgets::with_progress(tr!("drawing"), self.lane.progress)
        } else {
            tr!("game-as-gif").into()
        };
        let picture = || Picture::new(&view, session.flipped, PICTURE_SIDE);
        let formats = [
            choice(Format::Png, "PNG"),
            choice(Format::Svg, "SVG"),
            choice(Format::Gif, animation).enabled(!is_drawing),
        ];
        let file = match widgets::button_row(ui, formats) {
            Some(Format::Png) => Some(("png", picture().png())),
            Some(Format::Svg) => Some(("svg", picture().svg().into_bytes())),
            Some(Format::Gif) => {
                self.lane.start(
                    view.rules,
                    Job::Gif { record: session.record_on_board().to_string(), flipped: session.flipped },
                );
                None
            }
            None => match self.lane.poll() {
                Some((_, Reply::File(bytes))) => Some(("gif", bytes)),
                Some((_, Reply::Failed(error))) => {
                    app.session.store.complain(Trouble::AnimationNotSaved { error });
                    return Next::Close;
                }
                _ => None,
            },
        };
        file.map_or(Next::Stay, |(extension, bytes)| {
            app.documents.ask_to_save(&name, extension, bytes, None);
            Next::Close
        })
    }
}
