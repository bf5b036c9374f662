package etude.lab;

final class Logistic {
    private Logistic() {}

    /** The chance that has these log-odds. */
    static double of(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }
}
