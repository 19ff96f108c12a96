// What <whowins/canonical_form.hpp> calls.
#include "base/platform/machine.hpp"
#include "own/api/shared_forms.hpp"
#include "own/forms/notation.hpp"
#include "own/forms/thermograph.hpp"

#include <mutex>
#include <ostream>

namespace whowins {
namespace {

/// The store and the calculator for the forms that users hold, for one thread at a time. These
/// forms are never freed, so that a static `CanonicalForm` stays valid to the end of the program.
class SharedForms {
public:
  template <class Work>
  static auto use(Work work) try {
    SharedForms& forms = instance();
    const std::scoped_lock locked(forms.mutex_);
    return work(forms.calculator_);
  } catch (const OutOfMemory&) {
    throw own::FormOverflow("the canonical forms need more memory than they may use");
  }

private:
  static SharedForms& instance() {
    static auto* const forms = new SharedForms;
    return *forms;
  }

  std::mutex mutex_;
  own::FormStore store_{platform::default_memory()};
  own::Calculator calculator_{store_, platform::default_memory() / 4};
};

template <class Make>
CanonicalForm made(Make make) {
  return CanonicalForm(*SharedForms::use(make));
}

std::vector<CanonicalForm> options_of(const own::Form* form, Side side) {
  std::vector<CanonicalForm> options;
  for (const own::Form* option : SharedForms::use(
           [&](own::Calculator& forms) { return own::sorted_options(form, side, forms); }))
    options.emplace_back(*option);
  return options;
}

Dyadic stop_of(const own::Form* form, Side side) {
  return SharedForms::use(
      [&](own::Calculator& forms) { return own::stop_of(form, side, forms.store()); });
}

} // namespace

CanonicalForm own::exported(const Form* form, FormStore& from) {
  return made([&](Calculator& forms) { return forms.import(form, from); });
}

CanonicalForm::CanonicalForm(Dyadic number)
    : CanonicalForm(made([&](own::Calculator& forms) { return forms.store().intern({number}); })) {}

CanonicalForm::CanonicalForm(std::string_view notation)
    : CanonicalForm(made([&](own::Calculator& forms) { return read_notation(notation, forms); })) {}

CanonicalForm::CanonicalForm(const std::vector<CanonicalForm>& left,
                             const std::vector<CanonicalForm>& right)
    : CanonicalForm(made([&](own::Calculator& forms) {
        own::Options options;
        for (const Side side : both_sides)
          for (const CanonicalForm option : side == Side::Left ? left : right)
            options[side].push_back(option.form_);
        return forms.simplify(options);
      })) {}

std::vector<CanonicalForm> CanonicalForm::left() const {
  return options_of(form_, Side::Left);
}

std::vector<CanonicalForm> CanonicalForm::right() const {
  return options_of(form_, Side::Right);
}

std::optional<Dyadic> CanonicalForm::number() const {
  return form_->is_number() ? std::optional(form_->atom->number) : std::nullopt;
}

OutcomeClass CanonicalForm::outcome() const {
  const std::partial_ordering order = *this <=> CanonicalForm();
  return std::is_gt(order)   ? OutcomeClass::Left
         : std::is_lt(order) ? OutcomeClass::Right
         : std::is_eq(order) ? OutcomeClass::Second
                             : OutcomeClass::First;
}

Dyadic CanonicalForm::left_stop() const {
  return stop_of(form_, Side::Left);
}

Dyadic CanonicalForm::right_stop() const {
  return stop_of(form_, Side::Right);
}

Dyadic CanonicalForm::mean() const {
  return thermograph().left.back().value;
}

Dyadic CanonicalForm::temperature() const {
  const auto [left, right] = thermograph();
  return std::max(left.back().temperature, right.back().temperature);
}

Thermograph CanonicalForm::thermograph() const {
  return SharedForms::use(
      [&](own::Calculator& forms) { return thermograph_of(form_, forms.store()); });
}

CanonicalForm CanonicalForm::operator-() const {
  return made([&](own::Calculator& forms) { return forms.negative(form_); });
}

CanonicalForm operator+(CanonicalForm a, CanonicalForm b) {
  return made([&](own::Calculator& forms) { return forms.sum(a.form_, b.form_); });
}

std::partial_ordering operator<=>(CanonicalForm a, CanonicalForm b) {
  return SharedForms::use([&](own::Calculator& forms) {
    return a == b                               ? std::partial_ordering::equivalent
           : forms.is_at_most(a.form_, b.form_) ? std::partial_ordering::less
           : forms.is_at_most(b.form_, a.form_) ? std::partial_ordering::greater
                                                : std::partial_ordering::unordered;
  });
}

std::string to_string(CanonicalForm form) {
  return SharedForms::use(
      [&](own::Calculator& forms) { return write_notation(form.form_, forms); });
}

std::ostream& operator<<(std::ostream& out, CanonicalForm form) {
  return out << to_string(form);
}

} // namespace whowins
