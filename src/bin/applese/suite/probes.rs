//! Small mazes that expose the known mistakes and tell them apart. The tests below say how well.

use applese_maze::{OutOfMemory, internal::Grid};

use super::{random::Mazes, sketch::Sketch};

const SAMPLE: &str = ".w@../.S#../~w#../.w..~/@w.~T";
/// Between them they break every mistake, and `fifo` in every order of neighbours.
const KILLERS: [&str; 7] = ["ST", "S/T", "S@T", "SwT", "S@wT", "@SwT", "@w.T/.~@w/S..@"];
/// They break the forms that survive the killers.
const RARE: [&str; 2] = ["wT../~##@/@w../S.@w", ".@.T/.w../S@#."];
/// They part the forms that agree on all of the above.
const PARTING: [&str; 5] =
    ["w@.@S/.w#.@/T~...", ".T./.w#/.S@", "..@/.S#/.wT/...", "S@w/.#./..T", "@.#/SwT/..."];

fn grids(texts: &[&str]) -> Vec<Grid> {
    texts.iter().map(|text| Sketch::written(text).grid()).collect()
}

/// Smallest first.
pub fn killers() -> Vec<Grid> {
    grids(&KILLERS)
}

pub(super) fn opening() -> Vec<Grid> {
    [grids(&[SAMPLE]), killers(), grids(&RARE)].concat()
}

/// A program is suspected of a mistake only if it prints what one form of it does on all of these.
pub fn probes() -> Result<Vec<Grid>, OutOfMemory> {
    let mut probes = [opening(), grids(&PARTING)].concat();
    // An unrelated bug might mimic a mistake on mazes made for that mistake, but not on these too.
    let mut random = Mazes::new(0);
    for _ in 0..20 {
        probes.push(random.sized(3, 9)?);
    }
    Ok(probes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{Form, answer, mazes};

    fn outputs(form: &Form, grids: &[Grid]) -> Vec<[i32; 2]> {
        grids.iter().map(|grid| form.outputs(grid).unwrap()).collect()
    }

    fn is_caught(form: &Form, grids: &[Grid]) -> bool {
        grids.iter().any(|grid| !form.outputs(grid).unwrap().contains(&answer(grid).unwrap()))
    }

    #[test]
    fn the_first_ten_tests_catch_every_form() {
        let first = mazes(10, 0).unwrap();
        for form in Form::all() {
            assert!(is_caught(&form, &first), "{form:?}");
        }
    }

    #[test]
    fn the_probes_part_all_mistakes_and_all_of_the_librarys_variants() {
        let (forms, probes) = (Form::all(), probes().unwrap());
        let table: Vec<_> = forms.iter().map(|form| (form, outputs(form, &probes))).collect();
        for (index, (one, these)) in table.iter().enumerate() {
            for (other, those) in &table[..index] {
                let parted = these.iter().zip(those).any(|(a, b)| !a.iter().any(|x| b.contains(x)));
                let must = one.mistake() != other.mistake()
                    || matches!((one, other), (Form::Known(_), Form::Known(_)));
                assert!(parted || !must, "{one:?} and {other:?}");
            }
        }
    }
}
