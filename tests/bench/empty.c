/* The baseline for process start-up time. */
int main(void) { return 0; }
