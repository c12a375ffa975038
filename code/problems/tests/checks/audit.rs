use pruning_checks::audit::{Audit, Effort};
use pruning_problems::ladder::Ladders;
use pruning_problems::tetromino::Tetrominoes;
use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::{Rule, Step};

use crate::mutants;

fn quick_audit<P: Worked>(step: &Step<P::Board>) -> Audit<'_, P> {
    let mut audit = Audit::new(step);
    P::audit_boards(Effort::Quick).iter().for_each(|board| P::audit(&mut audit, board));
    audit
}

fn broken_rules<P: Worked>(audit: &Audit<'_, P>) -> Vec<Rule> {
    audit.tallies.iter().filter(|tally| tally.broken > 0).map(|tally| tally.rule).collect()
}

fn every_rule_fires_and_keeps_its_claim<P: Worked>() {
    let mut introduced = Vec::new();
    for step in P::STEPS.iter().filter(|step| !step.rules.is_empty()) {
        let audit = quick_audit::<P>(step);
        assert_eq!((audit.fault(), audit.unfinished), (None, 0), "{}", step.name);
        for tally in audit.tallies {
            // A later rule may leave an earlier one nothing to do.
            let idle = tally.fired == 0 && !introduced.contains(&tally.rule);
            assert!(!idle, "{}: {} never fired", step.name, tally.rule.name());
            introduced.push(tally.rule);
        }
    }
}

#[test]
fn every_claim_holds() {
    WorkedName::ALL
        .iter()
        .for_each(|&name| with_worked!(name, P => every_rule_fires_and_keeps_its_claim::<P>()));
}

fn every_wrong_idea_is_caught<P: Worked>() {
    for step in P::WRONG {
        let audit = quick_audit::<P>(step);
        let fault = audit.fault().unwrap_or_else(|| panic!("{} passed", step.name));
        assert_eq!(broken_rules(&audit), step.rules, "{}", step.name);
        assert_eq!(fault.claim.is_some(), !step.rules.is_empty(), "{}", step.name);
    }
}

#[test]
fn every_wrong_idea_is_caught_and_a_wrong_cut_by_its_claim() {
    WorkedName::ALL
        .iter()
        .for_each(|&name| with_worked!(name, P => every_wrong_idea_is_caught::<P>()));
}

fn the_spoilt_rule_is_blamed<P: Worked>(sound: &Step<P::Board>, spoilt: &[(Rule, Step<P::Board>)]) {
    assert_eq!(quick_audit::<P>(sound).fault(), None);
    for (rule, step) in spoilt {
        let audit = quick_audit::<P>(step);
        assert_eq!(audit.fault().and_then(|fault| fault.claim).map(|c| c.rule), Some(*rule));
    }
}

#[test]
fn each_real_rule_is_caught_when_it_is_spoilt() {
    the_spoilt_rule_is_blamed::<Ladders>(&mutants::ladder::SOUND, mutants::ladder::SPOILT);
    the_spoilt_rule_is_blamed::<Tetrominoes>(
        &mutants::tetromino::SOUND,
        mutants::tetromino::SPOILT,
    );
}

#[test]
fn a_false_claim_is_caught_though_every_answer_is_right() {
    let audit = quick_audit::<Tetrominoes>(&mutants::tetromino::RIGHT_BY_LUCK);
    assert_eq!(audit.wrong_answers, 0);
    assert!(audit.hidden > 0);
    let fault = audit.fault().unwrap();
    assert_eq!(fault.given.answer, fault.right.answer);
    assert_eq!(fault.board.sum(&fault.claim.unwrap().lost), fault.right.answer);
}
