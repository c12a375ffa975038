//! Parsing and evaluating a condition, with `nanoexpr`.

use nanoexpr::{ErrorKind, Evaluator, Instruction, Variables};

use super::value::{NEEDS_NUMBER, NEEDS_YES_NO, Value};
use super::{Mistake, Name, spelling};

/// Brackets and operators inside one another.
const MAX_DEPTH: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Formula {
    text: String,
    names: Vec<&'static str>,
}

impl Formula {
    pub fn parse(typed: &str, known: &[Name]) -> Result<Self, Mistake> {
        let (text, names) = spelling::normalise(typed, known)?;
        let formula = Self { text, names };
        // Trial runs find most misuses of a number at once. Any that hides behind `&&` or `||`
        // is reported when a search reaches it.
        let mut code = formula.room();
        let program = formula.compile(&mut code).map_err(|mut mistake| {
            if mistake.code == "unexpected" {
                let token = typed.chars().take(mistake.end).skip(mistake.start);
                mistake.values = vec![token.collect()];
            }
            mistake
        })?;
        for trial in 0..3 {
            match program.holds(&|_| Some(trial)) {
                Err(mistake) if !["division-by-zero", "overflow"].contains(&mistake.code) => {
                    return Err(mistake);
                }
                _ => {}
            }
        }
        Ok(formula)
    }

    /// The names that it uses, in order of appearance.
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }

    /// Space to compile into. No character makes more than one instruction.
    pub fn room(&self) -> Vec<Instruction<'_, Value>> {
        vec![Instruction::default(); self.text.len()]
    }

    pub fn compile<'a, 'text>(
        &'text self,
        room: &'a mut [Instruction<'text, Value>],
    ) -> Result<Program<'a>, Mistake> {
        let evaluator = Evaluator::<(), 0>::new(&()).max_depth(MAX_DEPTH);
        let code = evaluator.compile(&self.text, room).map_err(explained)?;
        Ok(Program { code, text: &self.text })
    }
}

pub(super) struct Program<'a> {
    code: nanoexpr::Program<'a, 'a, Value, MAX_DEPTH>,
    text: &'a str,
}

impl Program<'_> {
    pub fn holds(&self, value_of: &dyn Fn(&str) -> Option<i64>) -> Result<bool, Mistake> {
        let values = Variables(|name: &str| match name {
            "true" => Some(Value::Truth(true)),
            "false" => Some(Value::Truth(false)),
            _ => value_of(name).map(Value::Whole),
        });
        match self.code.evaluate(&values).map_err(explained)? {
            Value::Truth(truth) => Ok(truth),
            Value::Whole(_) => {
                let start = self.text.len() - self.text.trim_start().len();
                Err(Mistake::new("not-a-condition", start..self.text.trim_end().len(), &[]))
            }
        }
    }
}

fn explained(error: nanoexpr::Error) -> Mistake {
    let (code, values): (_, &[&str]) = match error.kind {
        ErrorKind::UnexpectedEnd => ("unfinished", &[]),
        ErrorKind::UnclosedParenthesis => ("unclosed", &[]),
        ErrorKind::TooDeep | ErrorKind::TooLong => ("too-deep", &[]),
        ErrorKind::DivisionByZero => ("division-by-zero", &[]),
        ErrorKind::Overflow => ("overflow", &[]),
        NEEDS_NUMBER => ("needs-number", &[]),
        NEEDS_YES_NO => ("needs-yes-no", &[]),
        _ => ("unexpected", &["("]), // a call, such as `true()`
    };
    Mistake::new(code, error.span.start..error.span.end, values)
}
