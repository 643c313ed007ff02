//! Narrowing down the known mistakes by what a program prints.

use super::{applese::Form, trial::Trial};
use crate::{lessons::mistakes, search::Algorithm, work::OutOfMemory};

/// The forms of mistakes that have printed what the program did, on every maze so far.
#[derive(Default)]
pub struct Suspects(Vec<Form>);

impl Suspects {
    pub fn all() -> Self {
        Self(Form::all())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep_matching(&mut self, trial: &Trial) -> Result<(), OutOfMemory> {
        for form in std::mem::take(&mut self.0) {
            if form.outputs(&trial.grid)?.iter().any(|&output| trial.got() == Some(output.into())) {
                self.0.push(form);
            }
        }
        Ok(())
    }

    /// In the catalogue's order.
    pub fn mistakes(&self) -> Vec<Algorithm> {
        mistakes().filter(|&mistake| self.0.iter().any(|form| form.mistake() == mistake)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        judge::{
            answers::answer,
            suite::{probes, test_mazes},
        },
        maze::Grid,
    };

    fn outputs(form: &Form, grids: &[Grid]) -> Vec<[i32; 2]> {
        grids.iter().map(|grid| form.outputs(grid).unwrap()).collect()
    }

    fn is_caught(form: &Form, grids: &[Grid]) -> bool {
        grids.iter().any(|grid| !form.outputs(grid).unwrap().contains(&answer(grid).unwrap()))
    }

    #[test]
    fn the_first_ten_tests_catch_every_form() {
        let first = test_mazes(10, 0).unwrap();
        for form in Form::all() {
            assert!(is_caught(&form, &first), "{form:?}");
        }
    }

    #[test]
    fn the_probes_tell_apart_all_mistakes_and_all_variants() {
        let (forms, probes) = (Form::all(), probes().unwrap());
        let table: Vec<_> = forms.iter().map(|form| (form, outputs(form, &probes))).collect();
        for (index, (one, these)) in table.iter().enumerate() {
            for (other, those) in &table[..index] {
                let differ = these.iter().zip(those).any(|(a, b)| !a.iter().any(|x| b.contains(x)));
                let must = one.mistake() != other.mistake()
                    || matches!((one, other), (Form::Known(_), Form::Known(_)));
                assert!(differ || !must, "{one:?} and {other:?}");
            }
        }
    }
}
