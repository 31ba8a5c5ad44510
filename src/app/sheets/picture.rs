//! Saving the position as SVG or PNG, or the game as a GIF.

use eframe::egui::{Ui, vec2};

use super::Next;
use crate::app::widgets::{self, muted, plain};
use crate::app::{App, board};
use crate::draw::{PICTURE_SIDE, Picture};
use crate::play::{Job, Lane, Reply};

pub struct SavePicture {
    lane: Lane,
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
        muted(
            ui,
            "A picture shows the board as it is now, with any hint, values or map. The animation shows the whole game that is on the board.",
        );
        let is_drawing = matches!(self.lane.job(), Some(Job::Gif { .. }));
        let animation = if is_drawing {
            format!(
                "Drawing… {}",
                self.lane.progress.map(|progress| progress.to_string()).unwrap_or_default()
            )
        } else {
            "Game as GIF".into()
        };
        let picture = || Picture::new(&view, session.flipped, PICTURE_SIDE);
        let file = match widgets::button_row(
            ui,
            vec![(plain("PNG"), true), (plain("SVG"), true), (plain(animation), !is_drawing)],
        ) {
            Some(0) => Some(("png", picture().png())),
            Some(1) => Some(("svg", picture().svg().into_bytes())),
            Some(_) => {
                self.lane.start(
                    view.rules,
                    Job::Gif { record: session.record_on_board().to_string(), flipped: session.flipped },
                );
                None
            }
            None => match self.lane.poll() {
                Some((_, Reply::File(bytes))) => Some(("gif", bytes)),
                Some((_, Reply::Failed(error))) => {
                    app.session.store.complain(format!("The animation was not saved: {error}."));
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
