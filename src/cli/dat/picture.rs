//! `retrace dat picture`: paints one scene to a PNG file, without playing to it.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use crate::adventure::database::{Faults, Folder};
use crate::adventure::story::language::scene::{FIRST_ENTRY, HEIGHT, Painting, WIDTH};
use crate::adventure::story::language::{preview, suggestion, wording};
use crate::files::{self, Encoding, FileKind, Megabytes, excerpt, printable};

const LARGEST_FILE: Megabytes = Megabytes(32);
/// Each pixel is written as a block of this size, which gives it the shape that it has on screen.
const BLOCK_WIDTH: usize = 5;
const BLOCK_HEIGHT: usize = 6;

#[derive(Args)]
pub struct PictureCommand {
    /// The file that holds the scene
    file: PathBuf,
    scene: String,
    #[arg(short, long, value_name = "OUT.PNG")]
    output: PathBuf,
    /// Take this condition to hold, written as it is after `if`; may be repeated
    #[arg(long, value_name = "CONDITION")]
    when: Vec<String>,
    /// Take every condition to hold
    #[arg(long, conflicts_with = "when")]
    all: bool,
}

impl PictureCommand {
    pub fn run(&self, encoding: Option<Encoding>, out: &mut dyn Write) -> Result<()> {
        let file = self.file.display();
        let source = files::decode(&files::read(&self.file, LARGEST_FILE)?, encoding);
        let mut faults = Faults::default();
        let folder = Folder::beside(&self.file, encoding);
        let gallery = preview(source.text(), |name| folder.picture(name), &mut faults);
        if let Some(error) = faults.first_error() {
            bail!("{file} cannot be painted: {error}");
        }
        ensure!(
            !folder.has_read(&self.output),
            "{} is a picture that {file} uses, so it was not replaced; name another file with -o",
            self.output.display()
        );
        let name = self.scene.to_lowercase();
        let scene = gallery.scenes.find(&name).with_context(|| {
            let advice = suggestion(&name, gallery.scenes.names());
            format!("{file} has no scene called {}{advice}", excerpt(&self.scene))
        })?;

        let forced: BTreeSet<String> = self.when.iter().map(|written| wording(written)).collect();
        let holds = |condition: &String| self.all || forced.contains(condition);
        let mut asked = BTreeSet::new();
        let view = gallery.view(scene, |condition| {
            asked.insert(condition.clone());
            holds(condition)
        });
        let mut listing = String::new();
        for condition in &asked {
            let truth = if holds(condition) { "true " } else { "false" };
            listing += &format!("{truth}  {}\n", printable(condition));
        }
        if let Some(unknown) = forced.difference(&asked).next() {
            // The listing shows what may have been meant. A closed pipe must not hide the error.
            let _ = out.write_all(listing.as_bytes());
            bail!("this scene has no line `if {}`", printable(unknown));
        }
        // The picture comes first, because a closed pipe ends the command as a success.
        files::write(&self.output, FileKind::PNG, &to_png(&gallery.paint(&view))?)?;
        Ok(out.write_all(listing.as_bytes())?)
    }
}

fn to_png(painting: &Painting) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    for row in painting.pixels.chunks(WIDTH) {
        // A scene's colours start part of the way through the VGA's palette, and the PNG's at 0.
        let widened: Vec<u8> =
            row.iter().flat_map(|pixel| [pixel.0 - FIRST_ENTRY; BLOCK_WIDTH]).collect();
        image.extend(widened.repeat(BLOCK_HEIGHT));
    }
    let palette: Vec<u8> = painting.colours.iter().flat_map(|colour| colour.to_8_bit()).collect();

    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, (WIDTH * BLOCK_WIDTH) as u32, (HEIGHT * BLOCK_HEIGHT) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.write_header()?.write_image_data(&image)?;
    Ok(bytes)
}
