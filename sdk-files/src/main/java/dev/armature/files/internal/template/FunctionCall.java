package dev.armature.files.internal.template;

import dev.armature.core.internal.Wording;
import dev.armature.files.internal.tree.Element;
import dev.armature.files.internal.tree.InvalidValueException;
import dev.armature.files.internal.tree.Unresolved;
import java.time.DateTimeException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One call of a function. An argument is evaluated when it is first asked for. */
final class FunctionCall {
    private static final Pattern ONLY_AT_DEPLOYMENT =
            Pattern.compile("references?|list.*|deployer|tenant|target|roledefinitions|externalinputs?"
                    + "|managementgroup|providers|pickzones|utcnow|newguid|resourceinfo");

    /** The rest of ARM's functions. */
    private static final Pattern NOT_EVALUATED =
            Pattern.compile("datauri(tostring)?|managementgroupresourceid|(parse|build)uri|distinct|like|lambda");

    /** In lower case, as ARM ignores it. */
    final String name;

    private Evaluation evaluation;
    private final Expression.Call call;
    private final @Nullable Element[] values;

    /** Ends a call that needs a value which is not known. Its result is then unresolved for the same reason. */
    private static final class NeedsUnresolved extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final transient Unresolved unresolved;

        NeedsUnresolved(Unresolved unresolved) {
            super(null, null, false, false);
            this.unresolved = unresolved;
        }
    }

    /** Whether the call has looked into a secure value, so that its result is secure too. */
    private boolean secure;

    FunctionCall(Evaluation evaluation, Expression.Call call) {
        this.evaluation = evaluation;
        this.call = call;
        this.name = call.name().toLowerCase(Locale.ROOT);
        this.values = new Element[call.arguments().size()];
    }

    Element result() {
        try {
            Object value = Objects.requireNonNullElseGet(value(), this::otherFunction);
            Element result = Element.of(value).securedIf(secure);
            evaluation.scope().budget.spend(value instanceof Element ? 0 : result.size());
            return result;
        } catch (NeedsUnresolved e) {
            return Element.of(e.unresolved.derived(null));
        } catch (ArithmeticException | IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
            // Their messages quote the values.
            throw new InvalidValueException(
                    "an argument of " + call.name() + "() is out of range, or not in the right form");
        }
    }

    /** Null if no family has this function. */
    private @Nullable Object value() {
        Object value = name.contains(".") ? userFunction() : contextFunction();
        if (value == null) {
            value = CollectionFunctions.call(this);
        }
        if (value == null) {
            value = ScalarFunctions.call(this);
        }
        return value != null ? value : NotationFunctions.call(this);
    }

    private Element otherFunction() {
        if (ONLY_AT_DEPLOYMENT.matcher(name).matches()) {
            return Unresolved.because("only a deployment knows " + shownName());
        }
        boolean cutOff = name.contains(".") && evaluation.scope().dialect == TemplateScope.Dialect.FRAGMENT;
        if (cutOff || NOT_EVALUATED.matcher(name).matches()) {
            return Unresolved.because("Armature does not evaluate " + shownName());
        }
        throw new InvalidValueException("there is no function " + shownName());
    }

    /** What to throw for arguments with which ARM's result is not certain. The call is then unresolved. */
    RuntimeException unusualForm() {
        return new NeedsUnresolved(
                new Unresolved("Armature does not evaluate " + shownName() + " in this form", Unresolved.Cause.OTHER));
    }

    private String shownName() {
        return Wording.shortened(call.name(), 60) + "()";
    }

    /** The functions that depend on the template, the loop or the deployment that they stand in. */
    private @Nullable Object contextFunction() {
        TemplateScope scope = evaluation.scope();
        return switch (name) {
            case "parameters" ->
                Objects.requireNonNullElseGet(evaluation.local(name, text(0)), () -> scope.parameter(known(0)));
            case "variables" -> scope.variable(known(0));
            case "lambdavariables" -> local(text(0), "there is no lambda variable " + known(0));
            case "copyindex" -> copyIndex();
            // A condition only chooses, so a secure one does not make the result secure.
            case "if" -> argument(requireKnown(argument(0)).flag() ? 1 : 2);
            case "fail" -> fail();
            case "resourceid", "subscriptionresourceid", "tenantresourceid", "extensionresourceid" ->
                scope.target.id(name, all());
            case "reference" -> scope.siblings.reference(expression(0), evaluation, isFullReference());
            case "resourceinfo" -> scope.siblings.info(text(0));
            case "deployment" -> Element.partlyKnown(scope.target.deployment(), "only a deployment knows deployment()");
            default -> scope.target.describe(name);
        };
    }

    private boolean isFullReference() {
        return count() > 2 && text(2).equalsIgnoreCase("full");
    }

    private Element fail() {
        Element message = argument(0);
        String words =
                message.isText() && !message.isSecure() ? Wording.quote(message.text()) : "a message that is not shown";
        if (evaluation.isSurelyReached()) {
            throw new InvalidValueException("the template fails here, with " + words);
        }
        return Unresolved.because("the template may fail here, with " + words);
    }

    /** From here on, it is not known whether ARM would evaluate an argument at all. */
    void doubtTheRest() {
        evaluation = evaluation.unsure();
    }

    /** Pays for values that a function makes out of a number or a text. */
    void making(long count) {
        Element.requireFewEnough(count);
        evaluation.scope().budget.spend(count * Budget.COST_OF_A_STEP);
    }

    /** Its arguments, both optional, are the name of the loop and an offset. */
    private long copyIndex() {
        boolean named = count() > 0 && known(0).isText();
        Element index = local(named ? text(0) : "", "copyIndex() stands outside the loop that it names");
        int offsetAt = named ? 1 : 0;
        return Math.addExact(requireKnown(index).whole(), count() > offsetAt ? whole(count() - 1) : 0);
    }

    private Element local(String key, String otherwise) {
        Element value = evaluation.local(name, key);
        if (value == null && evaluation.scope().dialect != TemplateScope.Dialect.FRAGMENT) {
            throw new InvalidValueException(otherwise);
        }
        return value != null ? value : Unresolved.because("the file is only part of a template, and lacks the loop");
    }

    private @Nullable Object userFunction() {
        Element function = evaluation.scope().function(name);
        if (function == null) {
            return null;
        }
        Evaluation inner = new Evaluation(evaluation.scope(), null, evaluation.isSurelyReached());
        List<Element> parameters =
                function.get("parameters").or(Element.of(List.of())).items();
        for (int i = 0; i < parameters.size(); i++) {
            inner = inner.with("parameters", parameters.get(i).get("name").text(), argument(i));
        }
        return inner.of(function.get("output").get("value"));
    }

    /** Calls the lambda that is this argument. It may take fewer values than there are. */
    Element lambda(int index, Object... arguments) {
        if (!(expression(index) instanceof Expression.Call lambda)
                || !lambda.name().equalsIgnoreCase("lambda")
                || lambda.arguments().size() > arguments.length + 1) {
            throw new InvalidValueException(
                    call.name() + "() needs a lambda, of at most " + arguments.length + " variables");
        }
        Evaluation inner = evaluation;
        int last = lambda.arguments().size() - 1;
        for (int i = 0; i < last; i++) {
            inner = inner.with(
                    "lambdavariables", evaluation.of(lambda.arguments().get(i)).text(), Element.of(arguments[i]));
        }
        evaluation.scope().budget.spend(Budget.COST_OF_A_STEP);
        return inner.of(lambda.arguments().get(last));
    }

    int count() {
        return values.length;
    }

    /** An argument that is only passed on, and may be unresolved. */
    Element argument(int index) {
        Expression expression = expression(index);
        Element value = values[index];
        if (value == null) {
            value = evaluation.of(expression);
            values[index] = value;
        }
        return value;
    }

    /** An argument that is known itself, though its items or members may be unresolved. */
    Element shallow(int index) {
        Element value = requireKnown(argument(index));
        secure |= value.isSecure();
        evaluation.scope().budget.spend(value.size());
        return value;
    }

    /** An argument of which every part is known. */
    Element known(int index) {
        return requireFullyKnown(argument(index));
    }

    Element requireFullyKnown(Element value) {
        Unresolved unresolved = value.unresolvedPart();
        if (unresolved != null) {
            throw new NeedsUnresolved(unresolved);
        }
        secure |= value.holdsSecure();
        evaluation.scope().budget.spend(value.size());
        return value;
    }

    List<Element> all() {
        return IntStream.range(0, count()).mapToObj(this::known).toList();
    }

    String text(int index) {
        return known(index).text();
    }

    long whole(int index) {
        return known(index).whole();
    }

    static Element requireKnown(Element value) {
        if (value.value() instanceof Unresolved unresolved) {
            throw new NeedsUnresolved(unresolved);
        }
        return value;
    }

    private Expression expression(int index) {
        if (index >= count()) {
            throw new InvalidValueException(call.name() + "() needs more arguments");
        }
        return call.arguments().get(index);
    }
}
