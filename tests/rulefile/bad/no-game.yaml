title: Golf
